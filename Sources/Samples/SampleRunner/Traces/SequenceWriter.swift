/// Writes a trace as a Mermaid sequence diagram.
struct SequenceWriter {
    static let arrowLimit = 40

    /// Mermaid does not take these as a participant's id, in any letter case.
    private static let keywords = Set(
        """
        acctitle accdescr activate actor alt and as autonumber box break create critical \
        deactivate destroy details else end link links loop note off opt option over par participant \
        properties rect sequencediagram title
        """.split(separator: " "))

    private let calls: FoldedCalls
    private let isCut: Bool
    private let declaredTypes: Set<String>
    private let constructor: String
    private var participants: [(id: String, line: String)] = []
    private var body: [String] = []
    private var arrowCount = 0
    private var isShortened = false

    /// `constructor` is the name to give to one.
    init(_ trace: Trace, of outline: ProgramOutline, constructor: String) {
        calls = FoldedCalls(trace)
        (isCut, declaredTypes, self.constructor) = (trace.isCut, outline.declaredTypes, constructor)
        write(calls.top, margin: "", isLast: true)
        if isShortened || isCut, let first = participants.first {
            body.append("Note over \(first.id): Later calls are not shown")
        }
    }

    /// Empty if there is no call to draw.
    var lines: [String] {
        body.isEmpty
            ? [] : ["sequenceDiagram"] + (participants.map(\.line) + body).map { "    " + $0 }
    }

    /// `isLast` says that the trace ends with these steps.
    private mutating func write(_ steps: [Int], margin: String, isLast: Bool) {
        for (index, step) in steps.enumerated() {
            guard arrowCount < Self.arrowLimit else {
                isShortened = true
                return
            }
            switch calls.steps[step] {
            case .call(let call, let inside):
                let (sender, receiver) = (id(of: call.sender), id(of: .type(call.receiver)))
                let method = call.method == Call.constructor ? constructor : call.method
                arrowCount += 1
                body.append(
                    margin + "\(sender)->>\(inside.isEmpty ? "" : "+")\(receiver): \(method)()")
                write(inside, margin: margin, isLast: isLast && index == steps.count - 1)
                if !inside.isEmpty { body.append(margin + "deactivate " + receiver) }
            case .loop(let count, let inside):
                // A trace that is cut may end in the middle of a loop, whose count is then unknown.
                let isOpen = isCut && isLast && Self.isStart(steps[(index + 1)...], of: inside)
                body.append(margin + (isOpen ? "loop many times" : "loop \(count) times"))
                write(inside, margin: margin + "    ", isLast: false)
                body.append(margin + "end")
                if isOpen { return }
            }
        }
    }

    /// The last of `rest` may be unfinished, so it is not compared.
    private static func isStart(_ rest: ArraySlice<Int>, of body: [Int]) -> Bool {
        body.starts(with: rest.dropLast())
    }

    private mutating func id(of sender: Call.Sender) -> String {
        let (kind, name) =
            switch sender {
            case .topLevel: ("actor", declaredTypes.contains("Main") ? "TopLevel" : "Main")
            case .background:
                ("actor", declaredTypes.contains("Background") ? "Thread" : "Background")
            case .type(let name): ("participant", name)
            }
        let id = Self.keywords.contains(name.lowercased()[...]) ? name + "_" : name
        if !participants.contains(where: { $0.id == id }) {
            participants.append((id, "\(kind) \(id)" + (id == name ? "" : " as " + name)))
        }
        return id
    }
}
