import ByteText

/// The one edit that turns a declared name into another, if it looks like a typing mistake.
enum Typo {
    case swapped, added, dropped, replaced
    /// One letter after the first has the other case.
    case capital

    /// Shorter names are one edit away from too many others.
    static let shortestName = 5

    /// Nil also where the two are likely to be different names: `Shape` and `Shapes`, `line1` and
    /// `line2`, `getName` and `setName`, `ProductA` and `ProductB`, `handle` and `handler`.
    init?(from declared: [UInt8], to written: [UInt8]) {
        let shared = zip(declared, written).prefix { $0 == $1 }.count
        let (old, new) = (declared[shared...], written[shared...])
        if old.count == new.count, old.count >= 2, old.first == new.dropFirst().first,
            new.first == old.dropFirst().first, old.dropFirst(2) == new.dropFirst(2)
        {
            guard old.prefix(2).allSatisfy(\.isLetter) else { return nil }
            self = .swapped
        } else if old.count == new.count, let was = old.first, let now = new.first,
            old.dropFirst() == new.dropFirst()
        {
            guard shared > 0, was.isLetter, now.isLetter else { return nil }
            if was.lowercased == now.lowercased {
                self = .capital
            } else if Self.isInsideWord(declared, at: shared),
                Self.isInsideWord(written, at: shared),
                !Self.isEnding(declared, at: shared) || !Self.isEnding(written, at: shared)
            {
                self = .replaced
            } else {
                return nil
            }
        } else if old == new.dropFirst(), !new.isEmpty, Self.isStray(written, at: shared) {
            self = .added
        } else if new == old.dropFirst(), !old.isEmpty, Self.isStray(declared, at: shared) {
            self = .dropped
        } else {
            return nil
        }
    }

    /// Whether the name without this letter is a misspelling, and not another form of the word.
    private static func isStray(_ name: [UInt8], at index: Int) -> Bool {
        guard index > 0, name[index].isLetter else { return false }
        if name[index] == name[index - 1] { return true }
        let next = name[at: index + 1]
        return next.isLetter && !next.isUppercase
            || isInsideWord(name, at: index) && !isEnding(name, at: index)
    }

    /// A small letter that does not start one of the words of a name.
    private static func isInsideWord(_ name: [UInt8], at index: Int) -> Bool {
        name[index].isLetter && !name[index].isUppercase && name[at: index - 1].isLetter
    }

    /// The last letter of a word such as `items`, `closed`, `handler` or `printf`.
    private static func isEnding(_ name: [UInt8], at index: Int) -> Bool {
        let next = name[at: index + 1]
        guard !next.isLetter || next.isUppercase else { return false }
        return name[index].isOne(of: "sf")
            || name[index].isOne(of: "dr") && name[at: index - 1] == "e"
    }
}
