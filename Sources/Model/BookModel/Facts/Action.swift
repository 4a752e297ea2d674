/// One thing that a function's body does, such as a call or an assignment.
package struct Action: Equatable, Sendable {
    package enum Kind: Sendable {
        case call, read, assign, `return`, `switch`, `throw`
        /// Names a type in a cast or an annotation.
        case mention
    }

    /// Where in its body an action stands.
    package struct Setting: OptionSet, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) {
            self.rawValue = rawValue
        }

        /// In or after an `if`, a `guard` or a `switch`.
        package static let afterTest = Setting(rawValue: 1)
        package static let loop = Setting(rawValue: 2)
        /// In `willSet` or `didSet`.
        package static let propertyObserver = Setting(rawValue: 4)
        package static let initialValue = Setting(rawValue: 8)
        /// In a closure or a lambda, which may run later.
        package static let closure = Setting(rawValue: 16)
        /// In code whose failure is caught, as in the block after `try`.
        package static let tried = Setting(rawValue: 32)
        /// In code that handles a failure, as in the block after `catch`.
        package static let caught = Setting(rawValue: 64)
    }

    /// Where a value that goes into an action may come from.
    package enum Source: Hashable, Sendable {
        case parameter(String)
        /// A property, a method, a global or a type.
        case name(String)
        /// The whole object.
        case `self`
        /// There were too many to follow, so it may be anything.
        case unknown
    }

    package var kind: Kind
    /// What is called, read, assigned to, returned, thrown or switched on.
    package var path: ValuePath
    /// A call's arguments, or what an assigned value may be.
    package var values: [ValuePath]
    /// The labels of a call's first arguments. An argument without a label has an empty one.
    package var labels: [String] = []
    /// All that may go into a call, an assignment or a return, also through local variables.
    package var sources: [Source] = []
    package var setting: Setting
    package var span: SourceSpan

    package init(
        _ kind: Kind, _ path: ValuePath, values: [ValuePath] = [], setting: Setting,
        span: SourceSpan
    ) {
        self.kind = kind
        self.path = path
        self.values = values
        self.setting = setting
        self.span = span
    }
}
