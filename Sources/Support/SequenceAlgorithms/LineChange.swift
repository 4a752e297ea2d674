/// One line of the difference between an old text and a new one, with its index in that text.
package enum LineChange: Equatable {
    case kept(new: Int)
    case removed(old: Int)
    case added(new: Int)

    /// Finding the fewest changes takes quadratic time, so a longer stretch is shown as replaced
    /// whole.
    private static let mostLinesCompared = 2_000

    package static func all(from old: [String], to new: [String]) -> [LineChange] {
        let head = old.sharedPrefixCount(with: new)
        let tail = old[head...].reversed().sharedPrefixCount(with: new[head...].reversed())
        var removed = Set(head..<old.count - tail)
        var added = Set(head..<new.count - tail)
        if removed.count + added.count <= mostLinesCompared {
            (removed, added) = ([], [])
            for change in new[head..<new.count - tail].difference(
                from: old[head..<old.count - tail])
            {
                switch change {
                case .remove(let offset, _, _): removed.insert(head + offset)
                case .insert(let offset, _, _): added.insert(head + offset)
                }
            }
        }

        var changes: [LineChange] = []
        var (oldIndex, newIndex) = (0, 0)
        while oldIndex < old.count || newIndex < new.count {
            if removed.contains(oldIndex) {
                changes.append(.removed(old: oldIndex))
                oldIndex += 1
            } else {
                let isAdded = added.contains(newIndex)
                changes.append(isAdded ? .added(new: newIndex) : .kept(new: newIndex))
                oldIndex += isAdded ? 0 : 1
                newIndex += 1
            }
        }
        return changes
    }
}
