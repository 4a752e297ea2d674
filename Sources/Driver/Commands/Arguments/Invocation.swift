import BookBuilder

/// A command with its operands and options, all of them valid.
struct Invocation: Sendable {
    var command: Command
    var operands: [String] = []
    /// An option that takes no value has the empty one.
    var options: [Option: String] = [:]

    func has(_ option: Option) -> Bool { options[option] != nil }
    func number(_ option: Option) -> Int? { options[option].flatMap { Int($0) } }

    /// The last operand in the command's definition, if it was given.
    var place: String {
        operands.count == command.definition.operands.count ? operands.last ?? "." : "."
    }

    /// Where the book at `place` is, as the disk has it now.
    func bookLocation(from console: Console) throws -> BookLocation {
        let location = try BookLocation(path: console.absolute(place), named: place)
        // What these make of one chapter is that chapter alone.
        return [.build, .serve, .export].contains(command) ? location.alone : location
    }
}
