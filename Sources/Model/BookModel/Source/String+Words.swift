extension String {
    /// The name of a role or a smell as a page shows it: `view-model` is `view model`.
    package var inWords: String { split(separator: "-").joined(separator: " ") }

    package var capitalisingFirst: String { prefix(1).uppercased() + dropFirst() }
}
