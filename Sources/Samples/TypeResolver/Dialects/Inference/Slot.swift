import BookModel

/// A place whose type may not be written: a field, a result or a parameter.
struct Slot: Hashable {
    var type: String
    var member: String
    var parameter: Int?
}

/// What the code shows of the values in one slot, or in several that hand values to each other.
struct SlotEvidence {
    /// The types of the values that are put in.
    var types: [String] = []
    /// The members that are used on them, and whether each is called.
    var uses: [(name: String, isCall: Bool)] = []
    var function: TypeReference.Function?
    /// The written type of something that is put in.
    var written: TypeReference?
    /// The type that an overridden member writes, which decides the slot's type.
    var inherited: TypeReference?
    var isMany = false
    var isOptional = false
    /// It is a result, and something is returned.
    var hasValue = false
    /// The values are the classes in `types`, and not objects of them.
    var holdsClasses = false

    /// Whether there are many, or may be none, is not shared: a list and its elements hand values
    /// to each other.
    mutating func add(_ other: SlotEvidence) {
        types += other.types
        uses += other.uses
        function = [function, other.function].compactMap { $0 }.max {
            $0.results.count < $1.results.count
        }
        written = written ?? other.written
        // In `fun remove(part) = parts.remove(part)`, the result says nothing of the parts.
        if other.inherited?.names != ["Bool"] { inherited = inherited ?? other.inherited }
        holdsClasses = holdsClasses || other.holdsClasses
    }
}
