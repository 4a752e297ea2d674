import BookModel
import PatternChecker
import Testing

struct SmellTests {
    private static func everywhere(_ markdown: String) -> [String] {
        var settings = BookSettings()
        settings.checks.smells = .all
        return CheckedStructure(ParsedChapter(markdown), settings: settings).summary
    }

    private static func controller(_ body: String) -> String {
        "class Home: UIViewController {\n\(body)\n}"
    }

    @Test func aSampleThatIsMarkedMustShowItsSmellAndIsNotWarnedAbout() {
        let code = "class Till { var sum: Int! }"
        #expect(Self.everywhere(fence("smell=unwrapped-dependency", code)) == [])
        #expect(Self.everywhere(fence("smell=strong-delegate", code)) == ["1 smell-absent"])
        #expect(CheckedStructure(fence("", code)).summary == [])
    }

    @Test(arguments: [
        (
            controller("") + "\nextension Home: A, B {}\nextension Home: C {}",
            "2 smell-massive-view-controller"
        ),
        (controller(String(repeating: "\n", count: 200)), "2 smell-massive-view-controller"),
        (
            controller("func a() { let b = UILabel(); b.frame = f\nview.addSubview(b) }"),
            "4 smell-view-code-in-controller"
        ),
        (
            "func a() { (UIApplication.shared.delegate as? Main)?.b() }\nclass Main: UIApplicationDelegate {}",
            "2 smell-app-delegate-dumping"
        ),
        (
            "class Main: UIApplicationDelegate { func a() {}; func b() {}; func c() {} }",
            "2 smell-app-delegate-dumping"
        ),
        (
            controller("func a(b: UIViewController) { addChild(b); view.addSubview(b.view) }"),
            "3 smell-containment-order"
        ),
        ("removeFromParent()\nwillMove(toParent: nil)", "2 smell-containment-order"),
        ("protocol Ear {}\nclass Bell { var delegate: (any Ear)? }", "3 smell-strong-delegate"),
        ("class Cart { let defaults = UserDefaults.standard }", "2 smell-singleton-reach"),
        (controller("func a() { view.backgroundColor = .red }"), "3 smell-hard-coded-style"),
        (controller("func a() { b.font = .systemFont(ofSize: 12) }"), "3 smell-hard-coded-style"),
        (
            "protocol P {}\nclass A { var p: P? }\nclass B: P { let a = A() }",
            "4 smell-dependency-cycle"
        ),
    ])
    func isFound(code: String, finding: String) {
        #expect(Self.everywhere(fence("", code)).contains(finding))
    }

    @Test(arguments: [
        "class Home: UIViewController, A, B {}",
        "class Store: A, B, C, D {}",
        "struct Client { let session: URLSession }\nclass Screen { let client = Client(session: .shared) }",
        "class Scene: UIWindowSceneDelegate { func a() { Clock.shared.start() } }",
        "struct Flow { func a() { show(Feed(session: URLSession.shared)) } }",
        controller(
            "func a() { view.addSubview(b); addChild(c); view.addSubview(c.view); c.didMove(toParent: self) }"
        ),
        controller("let card = Card()\nfunc a() { view.addSubview(card) }")
            + "\nclass Card: UIView {}",
        "class Main: UIResponder, UIApplicationDelegate { var window: UIWindow?; var flow: Flow? }",
        "class Level: SKScene { func a() { addChild(hero); hero.removeFromParent() } }",
        controller(
            "override func willMove(toParent parent: UIViewController?) { super.willMove(toParent: parent) }"
        ),
        controller("let delegate: WebDelegate = Strict()\nlet dataSource: UITableViewDataSource"),
        controller(
            "@IBOutlet var a: UILabel!\nvar web: WKWebView!\nfunc b() { web = WKWebView() }"),
        "class Feed { init(session: URLSession = .shared) {} }\nFeed(session: URLSession.shared)",
        controller(
            "func a() { view.backgroundColor = .systemBackground; b.textColor = UIColor(named: \"ink\") }"
        ),
        controller("func a() { light = .red }"),
        "struct Night { let ink = UIColor(white: 0.9, alpha: 1) }",
        "class A { var b: B? }\nclass B { weak var a: A? }\nclass Node { var next: Node? }",
    ])
    func soundCodeIsLeftAlone(code: String) {
        #expect(Self.everywhere(fence("", code)) == [])
    }

    @Test func anEarlierVersionOfATypeIsSearchedToo() {
        let markdown =
            fence("", "class Till { var sum: Int! }") + fence("", "class Till { var sum = 0 }")
        #expect(Self.everywhere(markdown) == ["2 smell-unwrapped-dependency"])
    }

    @Test func aSampleThatClaimsAPatternIsSearched() {
        let code =
            "final class Sun { static let shared = Sun(); private init() {}; var size: Int! }"
        #expect(
            CheckedStructure(fence("pattern=singleton", code)).summary == [
                "2 smell-unwrapped-dependency"
            ])
    }
}
