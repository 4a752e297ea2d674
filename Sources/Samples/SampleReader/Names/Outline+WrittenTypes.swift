import BookModel

// Reads a type where it is written. Nil means that it is not one declared type.
extension Outline {
    /// The type that is written at `start`, unless it is only part of a longer one.
    func annotation(at start: Int) -> Int? {
        guard let (type, end) = writtenType(at: skippingPrefixes(from: start)) else { return nil }
        let next = code[end].kind == .suffix ? end + 1 : end
        let kind = code[next].kind
        return code.endsExpression(next) || kind == .assign || kind == .brace || kind == .colon
            ? type : nil
    }

    func writtenType(before name: Int) -> Int? {
        var index = name - 1
        while code[index].kind == .pointer || code[index].kind == .suffix { index -= 1 }
        return writtenType(at: code.skippingGenerics(backFrom: index))?.type
    }

    func writtenType(at index: Int) -> (type: Int, end: Int)? {
        guard code[index].isWord else { return nil }
        let end = code.skippingGenerics(from: index + 1)
        if code.word(at: index, means: .own) { return self.type(around: index).map { ($0, end) } }
        var name = index
        if code.word(at: index, means: .wraps) {
            name = skippingPrefixes(from: index + 2)
            guard name == end - 2 else { return nil }
        }
        return namesDeclaredType(name) ? (code[name].word, end) : nil
    }

    /// Skips `new`, `&`, `const`, and the `std::` of a wrapper.
    func skippingPrefixes(from start: Int) -> Int {
        var index = start
        while code[index].kind == .pointer || code[index].kind == .suffix
            || code.word(at: index, means: .prefix)
        {
            index += 1
        }
        return code.followsAccessor(index + 2) && code.word(at: index + 2, means: .wraps)
            ? index + 2 : index
    }
}
