import BookModel
import SwiftScanner

/// Tells Swift, and the Objective-C that stands beside it in books, from everything else.
package struct SwiftGuess: LanguageGuess {
    /// The last Swift sample so far. The end of a type says little by itself, but much after its
    /// beginning.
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
        guard Brackets(scan.code).unopened.contains(where: { scan.code[$0].isBrace }) else {
            return false
        }
        lastLeavesOpen = lastLeavesOpen ?? !Brackets(Scan(lastSwift).code).unclosed.isEmpty
        return lastLeavesOpen == true
    }
}
