import BookModel
import Testing

@testable import HTMLRenderer

struct ReferenceTests {
    private func pattern(_ roles: [String], _ ties: [PatternDescription.RoleRelation])
        -> PatternDescription
    {
        var pattern = PatternDescription(
            name: "p", title: "P", category: "", intent: "", roles: roles, related: [])
        pattern.relations = ties
        return pattern
    }

    @Test func aSketchHasASupertypeAboveAndNoRoleOfAnotherForm() {
        let layout = SketchLayout(
            pattern(
                ["idle", "leaf", "client", "node"],
                [.init("leaf", .descends, "node"), .init("client", .holds, "node")])
        )
        #expect(layout.roles == ["leaf", "client", "node"])
        #expect(Set(layout.cells).count == 3 && layout.cells[2].row < layout.cells[0].row)
    }

    @Test(arguments: [0, 1, 9]) func aSketchTakesAnyNumberOfRoles(count: Int) {
        let roles = (0..<count).map { "role-\($0)" }
        let svg = PatternSketch.svg(
            of: pattern(roles, zip(roles, roles.dropFirst()).map { .init($0, .uses, $1) }))
        #expect(svg.ranges(of: "<rect").count == min(count, 6) && !svg.contains("nan"))
    }

    @Test func anIndexIgnoresCaseAndAccents() {
        let letters = IndexLetter.all(of: ["Zone", "écran", "Edge", "entity"]) { $0 }
        #expect(
            letters.map(\.letter) == ["E", "Z"]
                && letters[0].entries == ["écran", "Edge", "entity"])
    }

    @Test func aSmellLinksToTheKeyAndOnlyItsFirstLabelHasAnID() {
        let sample = CodeSample.swift("a\n") {
            $0.smells = [Located("smell-strong-delegate", at: nowhere)]
        }
        var options = ContentOptions(medium: .browser)
        options.linksToKey = true
        let html = ChapterContent(samples: [sample, sample]).html(options)
        #expect(
            html.ranges(of: "href=\"../pb/key.html#smell-strong-delegate\">Smell: strong delegate<")
                .count == 2)
        #expect(html.ranges(of: "id=\"pb-smell-strong-delegate\"").count == 1)
    }
}
