/// A finding as it is shown over the page. All of it is text.
package struct PreviewFinding: Equatable, Encodable, Sendable {
    package var severity: String
    package var place: String
    package var message: String
    package var detail: String

    package init(severity: String, place: String, message: String, detail: String) {
        self.severity = severity
        self.place = place
        self.message = message
        self.detail = detail
    }
}
