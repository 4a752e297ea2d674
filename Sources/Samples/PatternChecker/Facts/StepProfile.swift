import BookModel

/// One step of a body. It goes by the name of the member that it uses.
final class StepProfile: Thing {
    let use: Use
    unowned let owner: MemberProfile
    /// Its place among its member's steps.
    private let number: Int
    let name: String

    init(_ use: Use, number: Int, of owner: MemberProfile) {
        self.number = number
        self.owner = owner
        self.use = use
        name = use.member.map { $0 + "()" } ?? ""
    }

    var span: SourceSpan? { use.span }
    var match: Answer.Match {
        Answer.Match(thing: self, place: RankedSpan(precision: .step, span: use.span))
    }

    func has(_ quality: Quality, in index: TypeIndex) -> Bool {
        switch quality {
        case .call: use.kind == .call
        case .read: use.kind == .read
        case .assignment: use.kind == .assign
        case .creation: use.kind == .create
        case .return: use.kind == .return
        case .switch: use.kind == .switch
        case .throw: use.kind == .throw
        case .mention: use.kind == .mention
        case .inLoop: use.setting.contains(.loop)
        case .afterTest: use.setting.contains(.afterTest)
        case .inObserver: use.setting.contains(.propertyObserver)
        case .inInitialValue: use.setting.contains(.initialValue)
        case .inClosure: use.setting.contains(.closure)
        case .inTry: use.setting.contains(.tried)
        case .inCatch: use.setting.contains(.caught)
        case .adding: means(.adds, in: index)
        case .removing: means(.removes, in: index)
        case .searching: means(.searches, in: index)
        case .copying: means(.copies, in: index)
        default: false
        }
    }

    func answer(to fact: Fact, in index: TypeIndex) -> Answer {
        switch fact {
        case .isNamed: index.words(name.isEmpty ? [] : [name])
        case .isSentTo: Answer([ValueProfile(use.receiver)])
        case .takesIn: Answer(use.inputs.map { ValueProfile($0) })
        case .gives: Answer([ValueProfile(use.value)])
        case .dependsOn: properties(in: index)
        case .belongsTo: Answer([owner])
        case .follows: Answer(matches: owner.steps.prefix(number).map(\.match))
        case .reaches: Answer(index.members(usedBy: use))
        default: Answer()
        }
    }

    private func means(_ meaning: CodeDialect.Meaning, in index: TypeIndex) -> Bool {
        use.kind == .call && use.member.map { index.dialect.method($0, meaning) } == true
    }
}
