import BookModel

/// Why a command could not run at all.
package struct BookError: Error {
    package var message: String
    package var findings: [Diagnostic] = []

    package init(_ message: String, findings: [Diagnostic] = []) {
        self.message = message
        self.findings = findings
    }
}
