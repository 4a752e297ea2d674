/// A terminal's colours.
enum TerminalStyle: String {
    case bold = "1"
    case faint = "2"
    case error = "1;31"
    case fix = "1;32"
    case warning = "1;33"

    func applied(to text: String, if isEnabled: Bool) -> String {
        isEnabled ? "\u{1B}[\(rawValue)m\(text)\u{1B}[0m" : text
    }
}
