extension String {
    /// The candidate that this is most likely a misspelling of, if any is close.
    package func nearest(in candidates: some Sequence<String>) -> String? {
        let allowed = Swift.max(2, utf8.count / 3)
        let written = lowercased()
        return
            candidates
            .filter { abs($0.utf8.count - self.utf8.count) <= allowed }
            .map { (distance: written.editDistance(to: $0.lowercased()), name: $0) }
            .filter { $0.distance <= allowed && $0.distance < $0.name.utf8.count }
            .min { $0 < $1 }?.name
    }

    /// The question that offers the nearest candidate, if any is close.
    package func suggestion(among candidates: some Sequence<String>) -> String? {
        nearest(in: candidates).map { "did you mean '\($0)'?" }
    }

    /// How many bytes must be added, dropped, replaced or swapped with a neighbour to get `other`.
    package func editDistance(to other: String) -> Int {
        var (left, right) = (Array(utf8)[...], Array(other.utf8)[...])
        // A common prefix or suffix does not change the distance, so it is skipped.
        while let byte = left.first, byte == right.first {
            (left, right) = (left.dropFirst(), right.dropFirst())
        }
        while let byte = left.last, byte == right.last {
            (left, right) = (left.dropLast(), right.dropLast())
        }
        let (source, target) = (Array(left), Array(right))
        var previous = Array(0...target.count)
        var (twoBack, current) = (previous, previous)
        for row in source.indices {
            current[0] = row + 1
            for column in target.indices {
                let replaced = previous[column] + (source[row] == target[column] ? 0 : 1)
                var best = Swift.min(replaced, previous[column + 1] + 1, current[column] + 1)
                if row > 0, column > 0, source[row] == target[column - 1],
                    source[row - 1] == target[column]
                {
                    best = Swift.min(best, twoBack[column - 1] + 1)
                }
                current[column + 1] = best
            }
            swap(&twoBack, &previous)
            swap(&previous, &current)
        }
        return previous[target.count]
    }
}
