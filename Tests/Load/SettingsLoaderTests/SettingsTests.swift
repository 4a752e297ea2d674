import BookModel
import SettingsLoader
import Testing

struct SettingsTests {
    private func read(_ yaml: String) -> (settings: BookSettings, findings: [Diagnostic]) {
        SettingsReader.read(Array(yaml.utf8), file: "book.yml")
    }

    @Test func readsEveryKey() {
        let (settings, findings) = read(
            """
            title: 1984
            description: About
            authors: Ann
            language: zh_Hans
            cover: c.png
            base-url: https://example.org/b/
            edit-url: https://example.org/{path}
            sections: [Intent]
            raw-html: escape
            rules: {smell-strong-delegate: error, smell-*: off}
            modules: {A: Sources/A, B: [b.swift, c.swift]}
            redirects: {old.html: new.md}
            smells:
            """)
        #expect(findings == [])
        let texts = [
            settings.title, settings.description, settings.language, settings.cover?.value,
            settings.baseURL,
            settings.editURL,
        ]
        #expect(
            texts == [
                "1984", "About", "zh-Hans", "c.png", "https://example.org/b/",
                "https://example.org/{path}",
            ])
        #expect(
            settings.authors + settings.sections == ["Ann", "Intent"] && settings.rawHTML == .escape
        )
        #expect(
            [Rule(smell: "strong-delegate"), Rule(smell: "singleton-reach"), .smellAbsent].map(
                settings.checks.rules.severity) == [
                    .error, .off, nil,
                ])
        #expect(
            settings.modules.map { [$0.name] + $0.paths.map(\.value) } == [
                ["A", "Sources/A"], ["B", "b.swift", "c.swift"],
            ])
        #expect(
            settings.redirects.map { [$0.from.value, $0.to.value] } == [["old.html", "new.md"]])
    }

    @Test(arguments: ["", "# nothing yet\n", "\u{FEFF}---\r\n"])
    func anEmptyFileIsTheDefaults(yaml: String) {
        #expect(read(yaml).settings == BookSettings())
        #expect(read(yaml).findings == [])
    }

    @Test(arguments: [
        ("titel: A", "there is no setting 'titel'; did you mean 'title'?"),
        ("rules: {link-brokn: off}", "there is no rule 'link-brokn'; did you mean 'link-broken'?"),
        ("rules: {link-broken: warn}", "'link-broken' must be error, warning or off, not 'warn'"),
        ("rules: [a]", "'rules' must be a mapping, such as {link-broken: error}"),
        ("title: [A]", "'title' must be text"),
        (
            "language: English",
            "'language' must be a language tag, such as en or zh-Hans, not 'English'"
        ),
        (
            "base-url: /book",
            "'base-url' must be a whole web address, such as https://example.org/book/, not '/book'"
        ),
        ("timeout: 0", "'timeout' must be a whole number of seconds from 1 to 86400, not '0'"),
        ("swift-version: 3", "'swift-version' must be a language mode: 4, 4.2, 5, 6, not '3'"),
        (
            "modules: {My-Kit: a}",
            "'My-Kit' cannot be imported: a module's name has only letters, digits and _"
        ),
        ("redirects: {a.html: }", "'a.html' must be followed by the page that it leads to"),
        ("title = \"A\"", "settings are lines such as 'title: My Book'"),
    ])
    func aFaultSaysWhatIsWanted(yaml: String, message: String) {
        let findings = read("\n" + yaml).findings
        #expect(findings.map(\.message) == [message])
        #expect(findings.allSatisfy { $0.rule == .settings && $0.span.start.line == 2 })
    }
}
