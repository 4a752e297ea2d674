extension String {
    /// With its control characters replaced, so that an author's text cannot control the terminal
    /// or start a line.
    var printable: String {
        if utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) { return self }
        return String(
            UnicodeScalarView(
                unicodeScalars.map {
                    $0.properties.generalCategory == .control && $0 != "\t" ? "\u{FFFD}" : $0
                }))
    }

    /// Each line by itself, for text whose line breaks are ours.
    var printableLines: [String] {
        split(separator: "\n", omittingEmptySubsequences: false).map { String($0).printable }
    }
}
