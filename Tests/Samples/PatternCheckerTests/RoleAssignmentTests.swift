import Testing

/// A reader is shown the roles, and an author the closest casting, so neither may be a wrong one.
struct RoleAssignmentTests {
    private static let embedding = """
        extension UIViewController {
            func embed(_ child: UIViewController) {
                addChild(child); view.addSubview(child.view); child.didMove(toParent: self)
            }
            func leave() { willMove(toParent: nil); view.removeFromSuperview(); removeFromParent() }
        }
        final class Toast: UIViewController { func close() { leave() } }
        final class Settings: UIViewController {}

        """

    @Test(arguments: [
        (
            "final class Home: UIViewController { let next = Settings(); func warn() { embed(Toast()) } }",
            "parent:Home child:Toast"
        ),
        ("", "parent:UIViewController"),
    ])
    func theParentIsTheTypeThatAddsAChild(code: String, assignment: String) {
        #expect(
            CheckedStructure(fence("pattern=containment", Self.embedding + code)).assignment
                == assignment)
    }

    @Test func anAdapteeThatIsShownIsCastBeforeALibrarysType() {
        let code = """
            protocol BellDelegate: AnyObject { func rang() }
            final class Bell { weak var delegate: BellDelegate?; func arm() {} }
            protocol Alarm { func watch() }
            final class BellAlarm: Alarm, BellDelegate {
                let bell = Bell()
                var feed: AsyncStream<Int>.Continuation?
                func watch() { bell.arm() }
                func rang() { feed?.yield(1) }
            }
            """
        #expect(
            CheckedStructure(fence("pattern=adapter", code)).assignment
                == "target:Alarm adapter:BellAlarm adaptee:Bell")
    }

    @Test func ofTwoPlainTypesTheViewIsTheOneThatKnowsTheOther() {
        let code = """
            final class Tide { var watchers: [() -> Void] = []; func watch(_ new: @escaping () -> Void) {} }
            final class Gauge { let tide = Tide(); func draw() {} }
            final class Keeper { let tide = Tide(), gauge = Gauge(); func start() { tide.watch {}; gauge.draw() } }
            """
        #expect(
            CheckedStructure(fence("pattern=mvc", code)).assignment
                == "model:Tide view:Gauge controller:Keeper")
    }

    @Test(arguments: [
        (
            "strategy",
            """
            protocol Tariff { func price(miles: Int) -> Int }
            struct Flat: Tariff { func price(miles: Int) -> Int { 500 } }
            struct Metered: Tariff { func price(miles: Int) -> Int { miles * 90 } }
            struct Taxi { var tariff: Flat; func fare(miles: Int) -> Int { tariff.price(miles: miles) } }
            """,
            "'tariff' has the concrete type Flat. In Strategy, the context stores the protocol, here Tariff"
        ),
        (
            "state",
            """
            protocol Lock { func turn() -> Lock }
            struct Open: Lock { func turn() -> Lock { Shut() } }
            struct Shut: Lock { func turn() -> Lock { Open() } }
            struct Gate { var lock: Shut; func turnKey() { _ = lock.turn() } }
            """,
            "'lock' has the concrete type Shut. In State, the context stores the protocol, here Lock"
        ),
    ])
    func aConcreteTypeInPlaceOfItsProtocolIsOneMissingRelation(
        pattern: String, code: String, words: String
    ) {
        let verdict = CheckedStructure(fence("pattern=\(pattern)", code)).verdicts.joined()
        #expect(verdict.contains(words), "\(verdict)")
    }
}
