/// Why a diagram was not drawn.
package struct DiagramFault: Error, Hashable, Sendable {
    package var message: String
    /// In the diagram's source, from 1.
    package var line: Int?
    package var isOverLimit: Bool
    /// The same source will always fail in this way, and the fault may be cached. Any other fault,
    /// such as a program that was killed or ran out of time, has to be tried again.
    package var dependsOnlyOnInput: Bool

    init(
        message: String, line: Int? = nil, isOverLimit: Bool = false,
        dependsOnlyOnInput: Bool = false
    ) {
        self.message = message
        self.line = line
        self.isOverLimit = isOverLimit
        self.dependsOnlyOnInput = dependsOnlyOnInput
    }

    /// A mistake in the source.
    static func mistake(_ message: String, line: Int? = nil) -> DiagramFault {
        DiagramFault(message: message, line: line, dependsOnlyOnInput: true)
    }
}
