import BookBuilder
import BookModel
import Host

/// A command with its operands and options, all of them valid.
struct Invocation: Sendable {
    var command: Command
    var operands: [String] = []
    /// An option that takes no value has the empty one.
    var options: [Option: String] = [:]

    func has(_ option: Option) -> Bool { options[option] != nil }
    func number(_ option: Option) -> Int? { options[option].flatMap { Int($0) } }

    var buildOptions: BuildOptions {
        var build = BuildOptions()
        build.includesDrafts = has(.drafts)
        build.usesCache = !has(.noCache)
        if [.test, .samples, .importSite].contains(command) { build.tools = .none }
        build.onlyRules = options[.only].map {
            ArgumentParser.names(in: $0).compactMap(Rule.init(rawValue:))
        }
        build.baseURL = options[.baseURL]
        build.workers = Workers(count: number(.jobs) ?? Workers.available)
        return build
    }

    /// The last operand in the command's definition, if it was given.
    var place: String {
        operands.count == command.definition.operands.count ? operands.last ?? "." : "."
    }

    /// Whether one file of a book is taken as a book of its own. Otherwise it is checked in its
    /// book.
    var takesChapterAlone: Bool { [.build, .serve, .export].contains(command) }

    /// Where the book at `place` is, as the disk has it now.
    func bookLocation(from console: Console) throws -> BookLocation {
        let location = try BookLocation(path: console.absolute(place), named: place)
        return takesChapterAlone ? location.alone : location
    }
}
