import BookModel
import Diagrams
import Testing
import TypeResolver

struct ClassDiagramTests {
    private static let place = SourceSpan(file: "a.md")

    /// `Bell` keeps an `Ear`, and `Verger` is one.
    private static func request(
        modifiers: Set<String> = [], isMany: Bool = false, spelling: String = "Ear"
    )
        -> DiagramRequest
    {
        var property = Member(name: "ear", kind: .storedProperty, span: place)
        property.type = TypeReference(name: "Ear")
        property.type?.isMany = isMany
        property.type?.spelling = spelling
        property.modifiers = modifiers
        var bell = Declaration(name: "Bell", kind: .class, span: place)
        bell.members = [property]
        var verger = Declaration(name: "Verger", kind: .class, span: place)
        verger.supertypes = [Located("Person", at: place), Located("Ear", at: place)]
        let facts = Facts(declarations: [
            Declaration(name: "Ear", kind: .protocol, span: place), bell, verger,
        ])
        let roles = [VerifiedPattern.Role(name: "delegator", types: ["Bell"])]
        let pattern = VerifiedPattern(
            name: "delegate", title: "Delegate", roles: roles, samples: [0])
        return DiagramRequest(
            ClassDiagram(sample: 0, graph: TypeGraph(resolving: facts), pattern: pattern),
            showsAllMembers: true
        ) {
            "pb-type-" + $0
        }
    }

    @Test func describesTypesRolesAndRelations() {
        let sentences = [
            "Class diagram of the Delegate pattern", "Ear is a protocol",
            "Bell is a class and plays delegator",
            "Verger is a class", "Person is declared elsewhere", "Bell holds Ear weakly",
            "Verger inherits from Person",
            "Verger conforms to Ear",
        ]
        #expect(
            Self.request(modifiers: ["weak"]).description == sentences.joined(separator: ". ") + "."
        )
    }

    @Test func tellsTheWaysOfHoldingApart() {
        #expect(Self.request().dot.contains("t1 -> t0 [arrowhead=vee"))
        #expect(Self.request(modifiers: ["weak"]).dot.contains("«weak»"))
        #expect(Self.request(isMany: true).dot.contains("arrowtail=odiamond"))
    }

    @Test func aGenericBaseIsNotTiedToItsSubclassesArguments() {
        var free = Member(name: "free", kind: .storedProperty, span: Self.place)
        free.type = TypeReference(name: "T")
        var shelf = Declaration(name: "Shelf", kind: .class, span: Self.place)
        (shelf.generics, shelf.genericParameters, shelf.members) = (["T": []], ["T"], [free])
        var drills = Declaration(name: "Drills", kind: .class, span: Self.place)
        (drills.supertypes, drills.supertypeArguments) = (
            [Located("Shelf", at: Self.place)], ["Shelf": ["Drill"]]
        )
        let drill = Declaration(name: "Drill", kind: .class, span: Self.place)
        let graph = TypeGraph(resolving: Facts(declarations: [drill, shelf, drills]))
        #expect(graph["Shelf"]?.members.first?.value.types == ["Drill"])
        let request = DiagramRequest(ClassDiagram(sample: 0, graph: graph, pattern: nil)) { $0 }
        #expect(request.description?.contains("holds") == false)
    }

    @Test func whatAWeakBoxHoldsIsDrawnFromTheBoxAlone() {
        func type(_ name: String, holding held: String, modifiers: Set<String> = []) -> Declaration
        {
            var property = Member(name: "part", kind: .storedProperty, span: Self.place)
            property.type = TypeReference(name: held)
            property.modifiers = modifiers
            var type = Declaration(name: name, kind: .struct, span: Self.place)
            type.members = [property]
            return type
        }
        let facts = Facts(declarations: [
            Declaration(name: "Ear", kind: .protocol, span: Self.place),
            type("Entry", holding: "Ear", modifiers: ["weak"]), type("Bell", holding: "Entry"),
        ])
        let request = DiagramRequest(
            ClassDiagram(sample: 0, graph: TypeGraph(resolving: facts), pattern: nil)
        ) { _ in
            nil
        }
        #expect(request.description?.hasSuffix("Entry holds Ear weakly. Bell holds Entry.") == true)
    }

    @Test func overloadsAndCollectionsAreNotMistakenForOthers() {
        func visit(_ type: String) -> Member {
            var method = Member(name: "visit", kind: .method, span: Self.place)
            method.parameters = [
                Member.Parameter(label: "at", name: "at", type: TypeReference(name: type))
            ]
            return method
        }
        var tables = Member(name: "tables", kind: .storedProperty, span: Self.place)
        tables.initialValues = [ValuePath(.literal("Int")).then(.collected)]
        var seats = tables
        (seats.name, seats.impliedSpelling) = ("seats", "[String: Int]")
        var plan = Declaration(name: "Plan", kind: .struct, span: Self.place)
        plan.members = [tables, seats, visit("Flight"), visit("Stay")]
        var diagram = ClassDiagram(
            sample: 0, graph: TypeGraph(resolving: Facts(declarations: [plan])))
        diagram.pattern = VerifiedPattern(
            name: "p", title: "P", roles: [VerifiedPattern.Role(name: "model", types: ["Plan"])],
            samples: [0])
        let roles = ["view", "model"].map { VerifiedPattern.Role(name: $0, types: []) }
        diagram.colours = RoleColours(for: [
            VerifiedPattern(name: "q", title: "Q", roles: roles, samples: [])
        ])
        let dot = DiagramRequest(diagram, showsAllMembers: true) { _ in nil }.dot
        let lines = [
            "tables: Int&#91;*&#93;", "seats: &#91;String: Int&#93;", "visit(at: Flight)",
            "visit(at: Stay)",
        ]
        #expect((lines + ["pb-role-2"]).filter { !dot.contains($0) } == [])
    }

    @Test func aLargeDiagramShowsAtFirstOnlyWhatMattersToItsPattern() {
        func method(_ name: String, line: Int) -> Member {
            Member(name: name, kind: .method, span: SourceSpan(file: "a.md", line: line))
        }
        var bell = Declaration(name: "Bell", kind: .class, span: Self.place)
        bell.members = [method("ring", line: 2), method("polish", line: 3)]
        let others = (1...6).map { Declaration(name: "Other\($0)", kind: .class, span: Self.place) }
        var role = VerifiedPattern.Role(name: "subject", types: ["Bell"])
        role.evidence = [SourceLine(bell.members[0].span)]
        let diagram = ClassDiagram(
            sample: 0, graph: TypeGraph(resolving: Facts(declarations: [bell] + others)),
            pattern: VerifiedPattern(name: "p", title: "P", roles: [role], samples: [0]))
        let names = ["ring", "polish", "Other1"]
        #expect(names.filter(DiagramRequest(diagram) { _ in nil }.dot.contains) == ["ring"])
        #expect(
            names.allSatisfy(
                DiagramRequest(diagram, showsAllMembers: true) { _ in nil }.dot.contains))
    }

    @Test func aWrappersTwoArrowsStartApart() {
        var base = Member(name: "base", kind: .storedProperty, span: Self.place)
        base.type = TypeReference(name: "Ear")
        var trumpet = Declaration(name: "Trumpet", kind: .struct, span: Self.place)
        (trumpet.members, trumpet.supertypes) = ([base], [Located("Ear", at: Self.place)])
        let graph = TypeGraph(resolving: Facts(declarations: [trumpet]))
        #expect(
            DiagramRequest(ClassDiagram(sample: 0, graph: graph)) { _ in nil }.dot.contains(
                "tailport=ne"))
        #expect(!Self.request().dot.contains("tailport"))
    }

    @Test func linksBoxesAndKeepsAnAuthorsTextAsText() {
        let dot = Self.request(spelling: "Box<A & B>").dot
        #expect(dot.contains("URL=\"#pb-type-Bell\"") && dot.contains("Box&lt;A &amp; B&gt;"))
    }
}
