import ByteText

/// One call of a method of a type that the program declares.
struct Call: Hashable {
    enum Sender: Hashable {
        case topLevel
        /// Code outside any method, on a thread or task that the program started. Which method
        /// started it is not known.
        case background
        case type(String)
    }

    /// No method has this name.
    static let constructor = "<new>"

    var sender: Sender
    var receiver: String
    var method: String
}

/// The calls of one run, in the order in which they began.
///
/// A probe writes a line of four fields with tabs between them: the thread, the probe's number, the
/// receiver's type, and the stack. The stack is a word for each frame's function, from the probed
/// method outwards.
struct Trace {
    private struct Frame: Hashable {
        var thread: ArraySlice<UInt8>
        var function: ArraySlice<UInt8>
        /// How many frames are below it.
        var height: Int
    }

    /// A program stops writing its trace at this size, which bounds both time and memory.
    static let byteLimit = 4 << 20

    private(set) var calls: [Call] = []
    /// For each call, the index of the call whose method made it.
    private(set) var callers: [Int?] = []
    /// The program made more calls than these.
    let isCut: Bool

    init(reading bytes: [UInt8], of outline: ProgramOutline) {
        isCut = bytes.count >= Self.byteLimit
        // Indices into `calls`. A function that has awaited may go on in another frame.
        var latestInFrame: [Frame: Int] = [:]
        var latestInFunction: [ArraySlice<UInt8>: Int] = [:]
        var typeNames: [ArraySlice<UInt8>: String] = [:]
        var mainThread: ArraySlice<UInt8>?
        for line in bytes.split(separator: .lineFeed).dropLast(isCut ? 1 : 0) {
            let fields = line.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false)
            guard fields.count == 4, let site = Int(String(decoding: fields[1], as: UTF8.self)),
                outline.methods.indices.contains(site)
            else { continue }
            let (thread, method) = (fields[0], outline.methods[site])
            let stack = fields[3].split(separator: .space)
            let type =
                typeNames[fields[2]]
                ?? ProgramOutline.typeName(in: String(decoding: fields[2], as: UTF8.self))
            typeNames[fields[2]] = type
            guard let function = stack.first,
                let receiver = [type, method.owner].first(where: outline.declaredTypes.contains)
            else { continue }

            func frame(_ index: Int) -> Frame {
                Frame(thread: thread, function: stack[index], height: stack.count - index)
            }
            let caller = stack.indices.dropFirst().lazy
                .compactMap { latestInFrame[frame($0)] ?? latestInFunction[stack[$0]] }
                .first
            mainThread = mainThread ?? thread
            latestInFrame[frame(0)] = calls.count
            latestInFunction[function] = calls.count
            calls.append(
                Call(
                    sender: caller.map { .type(calls[$0].receiver) }
                        ?? (thread == mainThread ? .topLevel : .background),
                    receiver: receiver, method: method.name))
            callers.append(caller)
        }
    }
}
