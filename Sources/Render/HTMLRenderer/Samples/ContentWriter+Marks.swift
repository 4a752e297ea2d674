import BookModel
import SequenceAlgorithms

/// Labels and callouts in a listing. In a browser their text is drawn by CSS, so that it is never
/// selected or copied with the code.
extension ContentWriter {
    /// On an element that lights lines when a reader points at it or focuses it.
    mutating func writeTrigger(for key: String) {
        if options.medium == .browser { out.attribute("data-pb-lights", options.idPrefix + key) }
    }

    /// On an element that is lit by any of the keys.
    mutating func writeKeys(_ keys: [String]) {
        guard options.medium == .browser, !keys.isEmpty else { return }
        let prefixed = keys.distinct().map { options.idPrefix + $0 }
        out.attribute("data-pb-keys", prefixed.joined(separator: " "))
    }

    static func id(ofCallout number: Int, inList list: Int) -> String {
        "pb-callout-\(list)-\(number)"
    }

    static func keys(ofCallouts numbers: [Int], inList list: Int?) -> [String] {
        list.map { list in numbers.map { id(ofCallout: $0, inList: list) } } ?? []
    }

    mutating func writeCallouts(_ numbers: [Int], inList list: Int) {
        for number in numbers {
            let id = Self.id(ofCallout: number, inList: list)
            out += "<a class=\"pb-callout\""
            out.attribute("href", href(toID: id))
            out.attribute("aria-label", words["callout", name: String(number)])
            writeTrigger(for: id)
            writeLabelText(String(number))
            out += "</a>"
        }
    }

    mutating func writeLabels(of marks: [LineMark]) {
        for mark in marks.distinct(by: { $0.label?.text }) {
            guard let label = mark.label else { continue }
            out.enclose("<span class=\"pb-label ", label.className, "\"")
            if options.medium == .browser { out += " tabindex=\"0\"" }
            writeTrigger(for: mark.key)
            writeLabelText(label.text)
            out += "</span>"
        }
    }

    /// Ends the opening tag.
    private mutating func writeLabelText(_ text: String) {
        guard options.medium == .browser else { return out.enclose(">", text, "") }
        out.attribute("data-pb-text", text)
        out += ">"
    }
}
