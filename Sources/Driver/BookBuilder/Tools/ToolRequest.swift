import BookModel
import Host

/// A request to an outside program. Its answer depends on nothing but the request and the
/// installed program, so it is looked up by their hash, and the program is started only for what no
/// earlier build has asked.
protocol ToolRequest: Packable, Sendable {
    associatedtype Answer: Unpackable

    /// What the progress line says meanwhile.
    static var activity: String { get }

    /// How many requests one process takes. Smaller parts use more cores, and show how far the work
    /// is.
    static var partSize: Int { get }

    /// One outcome for each request, in order. Throws if the program cannot be run at all.
    static func answer(_ requests: [Self], with tools: OutsideTools) throws(Obstacle) -> [Result<
        Answer, ToolFault
    >]
}

extension ToolRequest {
    static var partSize: Int { .max }
}

/// Why one request has no answer.
struct ToolFault: Error {
    var rule: Rule
    var message: String
    /// In the author's text, from 1.
    var line: Int?
    /// If not, the machine may be the cause, and the next build asks again.
    var dependsOnlyOnInput: Bool
}

/// A request, and the place in a chapter that makes it.
struct ToolJob: Sendable {
    var key: ContentHash
    var request: any ToolRequest
    var span: SourceSpan
    /// The author's text, if that is what the program reads.
    var source: MappedText?

    /// Whether the program can find a mistake in what the author wrote.
    var readsAuthorsText: Bool { source != nil || request is Formula }

    func finding(for fault: ToolFault) -> Diagnostic {
        var place = span
        if let source, let line = fault.line,
            let range = source.lineRanges.prefix(max(0, line)).last
        {
            place = source.span(at: range.lowerBound)
        }
        return Diagnostic(fault.rule, fault.message, at: place)
    }
}

extension Obstacle {
    /// `loss` completes "so", and `install` gives the commands.
    init(_ failure: ToolFailure, of tool: String, loss: String, install: String) {
        switch failure {
        case .notInstalled:
            self.init(
                reason: "\(tool) is not installed, so \(loss)", remedy: "install it: \(install)")
        case .failed(let cause):
            self.init(
                reason: "\(tool) failed, so \(loss): \(cause)", remedy: "fix that, and build again"
            )
        }
    }
}
