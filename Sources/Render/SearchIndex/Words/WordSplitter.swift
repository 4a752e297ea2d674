import ByteText

/// Finds the folded words of a text. A query matches the start of a word, so a text also yields
///
/// - each tail of a camel-case name: `SharePromptView` is `sharepromptview`, `promptview` and
///   `view`;
/// - the tails of a Korean word from each syllable, and of a Persian one from each non-joiner;
/// - `c++` and `c#`, besides their `c`;
/// - in Chinese and Japanese, each character with the one after it: `观察者` is `观察`, `察者` and `者`.
struct WordSplitter {
    /// In Unicode scalars. search.js cuts a query's words at the same length.
    static let longestWord = 32

    private static let nonJoiner: Unicode.Scalar = "\u{200C}"
    /// The consonants that start a Korean syllable.
    private static let syllableStarts: ClosedRange<UInt32> = 0x1100...0x115F
    /// The scripts that have stemmers are all before Korean's.
    private static let stemmed: Range<UInt32> = 0..<0x1100

    /// In lower case, by folded word, where the two differ: a stemmer knows an ending by its
    /// accents.
    private(set) var spellings: [[UInt8]: [UInt8]] = [:]
    private var folding = Folding()
    /// What was written for the letters of `run` that are beyond ASCII.
    private var written: [(range: Range<Int>, scalar: Unicode.Scalar)] = []
    private var followsNonJoiner = false
    /// The letters since the last separator.
    private var run: [UInt8] = []
    /// Where in `run` a word starts, other than at 0.
    private var laterStarts: [Int] = []
    private var previous = Folding.Kind.separator
    /// Of the last capital, if it followed another: the `V` of `UIView`, once the `i` shows that it
    /// starts a word.
    private var possibleStart: Int?

    mutating func split(_ text: String, into emit: (Bytes) -> Void) {
        var text = text
        text.withUTF8 { bytes in
            var position = 0
            while position < bytes.count {
                if previous == .separator {
                    position = Self.takePlainWords(in: bytes, from: position, emit)
                }
                if position < bytes.count {
                    position += addScalar(startingAt: position, in: bytes, emit)
                }
            }
            endRun(emit)
            Self.takeLanguageNames(in: bytes, emit)
        }
    }

    /// One letter with `++` or `#`.
    private static func takeLanguageNames(in bytes: Bytes, _ emit: (Bytes) -> Void) {
        for sign in bytes.indices.dropFirst() where bytes[sign] == "+" || bytes[sign] == "#" {
            let end = sign + (bytes[sign] == "+" ? 2 : 1)
            guard end <= bytes.count, bytes[end - 1] == bytes[sign], bytes[sign - 1].isLetter,
                sign < 2 || !bytes[sign - 2].isAlphanumeric,
                end == bytes.count || !bytes[end].isLetter
            else { continue }
            bytes[sign - 1..<end].map(\.lowercased).withUnsafeBufferPointer(emit)
        }
    }

    /// Most words are small ASCII letters, and need neither folding nor copying. Returns where the
    /// first other starts.
    private static func takePlainWords(in bytes: Bytes, from position: Int, _ emit: (Bytes) -> Void)
        -> Int
    {
        var start = position
        while start < bytes.count {
            var end = start
            while end < bytes.count, bytes[end] &- UInt8(ascii: "a") < 26 { end += 1 }
            if end < bytes.count, kind(ofByte: bytes[end]) != .separator { return start }
            if end > start { emit(Bytes(rebasing: bytes[start..<min(end, start + longestWord)])) }
            start = end + 1
        }
        return bytes.count
    }

    /// Nil beyond ASCII.
    private static func kind(ofByte byte: UInt8) -> Folding.Kind? {
        switch byte {
        case UInt8(ascii: "a")...UInt8(ascii: "z"): .lowercase
        case UInt8(ascii: "A")...UInt8(ascii: "Z"): .uppercase
        case UInt8(ascii: "0")...UInt8(ascii: "9"): .caseless
        default: byte < 0x80 ? .separator : nil
        }
    }

    /// Returns its length in bytes.
    private mutating func addScalar(
        startingAt position: Int, in bytes: Bytes, _ emit: (Bytes) -> Void
    ) -> Int {
        let byte = bytes[position]
        switch Self.kind(ofByte: byte) {
        case .separator:
            endRun(emit)
        case let kind?:
            if kind != .lowercase || previous != .lowercase { startLetter(kind, emit) }
            run.append(kind == .uppercase ? byte | 0x20 : byte)
        case nil:
            var (decoder, rest) = (UTF8(), bytes[position...].makeIterator())
            guard case .scalarValue(let scalar) = decoder.decode(&rest) else { break }
            add(beyondASCII: scalar, emit)
            return UTF8.width(scalar)
        }
        return 1
    }

    private mutating func add(beyondASCII scalar: Unicode.Scalar, _ emit: (Bytes) -> Void) {
        if Folding.commonHan.contains(scalar.value) {
            return add(Folding.Letter(scalar: scalar, kind: .unspaced), emit)
        }
        if scalar == Self.nonJoiner { followsNonJoiner = true }
        let letters = folding.letters(of: scalar)
        for letter in letters { add(letter, emit) }
        let length = letters.reduce(0) { $0 + UTF8.width($1.scalar) }
        if Self.stemmed.contains(scalar.value), previous != .separator, previous != .unspaced,
            length <= run.count
        {
            written.append((run.count - length..<run.count, scalar))
        }
    }

    private mutating func add(_ letter: Folding.Letter, _ emit: (Bytes) -> Void) {
        if letter.kind == .separator { return endRun(emit) }
        startLetter(letter.kind, emit)
        let startsPart = followsNonJoiner || Self.syllableStarts.contains(letter.scalar.value)
        if startsPart, !run.isEmpty, laterStarts.last != run.count { laterStarts.append(run.count) }
        followsNonJoiner = false
        UTF8.encode(letter.scalar) { run.append($0) }
    }

    private mutating func startLetter(_ kind: Folding.Kind, _ emit: (Bytes) -> Void) {
        if (kind == .unspaced) != (previous == .unspaced) { endRun(emit) }
        switch (previous, kind) {
        case (.unspaced, _), (.lowercase, .uppercase), (.caseless, .uppercase):
            laterStarts.append(run.count)
        case (.uppercase, .lowercase): if let possibleStart { laterStarts.append(possibleStart) }
        default: break
        }
        possibleStart = previous == .uppercase && kind == .uppercase ? run.count : nil
        previous = kind
    }

    private mutating func endRun(_ emit: (Bytes) -> Void) {
        if previous == .separator { return }
        let length = previous == .unspaced ? 2 : Self.longestWord
        run.withUnsafeBufferPointer { run in
            emit(Self.word(in: run, from: 0, scalars: length))
            for start in laterStarts { emit(Self.word(in: run, from: start, scalars: length)) }
        }
        if !written.isEmpty { noteSpelling() }
        run.removeAll(keepingCapacity: true)
        if !laterStarts.isEmpty { laterStarts.removeAll(keepingCapacity: true) }
        previous = .separator
    }

    private mutating func noteSpelling() {
        defer { written.removeAll(keepingCapacity: true) }
        guard spellings[run] == nil else { return }
        var (spelling, done) = ([UInt8](), 0)
        for (range, scalar) in written where range.lowerBound >= done {
            spelling += run[done..<range.lowerBound]
            spelling += scalar.properties.lowercaseMapping.utf8
            done = range.upperBound
        }
        spelling += run[done...]
        if spelling != run { spellings[run] = spelling }
    }

    private static func word(in run: Bytes, from start: Int, scalars: Int) -> Bytes {
        let tail = run[start...]
        if tail.count <= scalars { return Bytes(rebasing: tail) }
        let end = tail.indices.lazy.filter { !UTF8.isContinuation(run[$0]) }.dropFirst(scalars)
            .first
        return Bytes(rebasing: run[start..<(end ?? run.count)])
    }
}
