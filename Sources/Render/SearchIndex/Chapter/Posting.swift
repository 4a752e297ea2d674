/// Where a word occurs. A word's postings are a row of numbers, which `eachHit` in search.js reads:
/// for each chapter that holds it, one `.chapter` and then a `.section` for each section. Small
/// gaps keep most to one character.
enum Posting {
    /// How relevant a section is to a word, in three bits.
    enum Weight: Int, Comparable {
        case once, twice, several, many, heading, shortHeading, title, shortTitle

        init(mentions: Int) {
            self = mentions < 2 ? .once : mentions < 3 ? .twice : mentions < 6 ? .several : .many
        }

        init(isTitle: Bool, isShort: Bool) {
            self = isTitle ? (isShort ? .shortTitle : .title) : (isShort ? .shortHeading : .heading)
        }

        static func < (left: Weight, right: Weight) -> Bool { left.rawValue < right.rawValue }
    }

    case chapter(gap: Int)
    case section(gap: Int, weight: Weight)

    /// Digits are characters that need no escape in a string: `#` to `[` end a number, and `]` to
    /// `~` lead up to that.
    private static var last: (zero: Int, base: Int) { (35, 57) }
    private static var leading: (zero: Int, base: Int) { (93, 34) }

    @inline(__always)
    func append(to bytes: inout [UInt8]) {
        let number =
            switch self {
            case .chapter(let gap): gap * 2
            case .section(let gap, let weight): (gap * 8 + weight.rawValue) * 2 + 1
            }
        if number >= Self.last.base {
            Self.append(leadingDigitsOf: number / Self.last.base, to: &bytes)
        }
        bytes.append(UInt8(Self.last.zero + number % Self.last.base))
    }

    static func droppingFirst(of postings: [UInt8]) -> ArraySlice<UInt8> {
        postings.drop { $0 >= leading.zero }.dropFirst()
    }

    private static func append(leadingDigitsOf number: Int, to bytes: inout [UInt8]) {
        if number >= leading.base { append(leadingDigitsOf: number / leading.base, to: &bytes) }
        bytes.append(UInt8(leading.zero + number % leading.base))
    }
}
