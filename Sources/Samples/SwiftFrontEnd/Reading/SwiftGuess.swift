import BookModel
import BracketMatching
import SwiftScanner

/// Tells Swift, and the Objective-C that stands beside it in books, from everything else.
package struct SwiftGuess: LanguageGuess {
    /// The last Swift sample so far. Code that only ends a type is taken for Swift if this sample
    /// left a bracket open.
    private var lastSwift = ""
    private var lastLeavesOpen: Bool?

    package init() {}

    package mutating func label(for code: String) -> String? {
        let scan = Scan(code)
        let resemblance = Resemblance(scan)
        if resemblance.isObjectiveC { return "objc" }
        return resemblance.isSwift || resemblance.maybeSwift && continuesLastSample(scan)
            ? Language.swift.name : nil
    }

    package mutating func follow(_ sample: CodeSample) {
        if sample.languageName == Language.swift.name {
            (lastSwift, lastLeavesOpen) = (sample.code.text, nil)
        }
    }

    private mutating func continuesLastSample(_ scan: Scan) -> Bool {
        let brackets = Brackets(among: scan.code)
        guard brackets.unopened.contains(where: { brackets.bytes[$0] == UInt8(ascii: "}") }) else {
            return false
        }
        lastLeavesOpen = lastLeavesOpen ?? !Brackets(among: Scan(lastSwift).code).unclosed.isEmpty
        return lastLeavesOpen == true
    }
}
