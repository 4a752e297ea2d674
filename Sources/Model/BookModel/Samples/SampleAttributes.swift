/// The words after a fence's label. An attribute that applies to a whole group is stored only on
/// the sample that has it.
package struct SampleAttributes: Equatable, Sendable {
    package var title: String?
    package var showsLineNumbers = false
    package var firstLineNumber = 1
    /// These three count the visible lines from 1, as the author does.
    package var markedLines: [ClosedRange<Int>] = []
    package var insertedLines: [ClosedRange<Int>] = []
    package var deletedLines: [ClosedRange<Int>] = []
    package var isIgnored = false
    package var fails = false
    /// It `fails` at run time, so it must compile.
    package var mustCrash = false
    /// The compiler's or the program's message must contain each of these when it `fails`.
    package var failureTexts: [String] = []
    package var group: String?
    package var pattern: Located<String>?
    package var roles: Located<String>?
    package var smells: [Located<String>] = []
    package var drawsDiagram = false
    package var name: String?
    /// The index of the chapter's sample that `diff=` names.
    package var diffBase: Int?
    package var depth: CheckDepth?
    /// On a Mermaid fence: the name or group of the program whose run it draws.
    package var trace: Located<String>?
    /// `after=`: the name or group of the program that this sample is the next step of.
    package var after: Located<String>?
    /// `removes=`: the declarations that this step deletes, as in `Tax` and `Till.old`.
    package var removes: [Located<String>] = []
    /// `source=`: the file or folder that this sample is an excerpt of, or `none`.
    package var source: Located<String>?

    package init() {}

    /// `smell=` may also give the name of the smell's rule.
    package var smellNames: [String] { smells.map { Rule(rawValue: $0.value)?.smell ?? $0.value } }
}
