extension Set<String> {
    /// From a list with spaces between its words.
    package init(words: String) {
        self.init(words.split(separator: " ").map(String.init))
    }
}
