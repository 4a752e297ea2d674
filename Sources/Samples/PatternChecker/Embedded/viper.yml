title: VIPER
category: architectural
intent: >-
  Split a screen into a view, an interactor, a presenter, entities and a router, each with one job.
roles:
  view: Shows what it is told to, and reports what the user does.
  presenter: Stands between the other three.
  interactor: Does the screen's work with the entities.
  router: Leads to other screens.
  entity: {prefer: a record, about: Plain data.}
example: |
  struct Berth { let number: Int }
  final class BerthInteractor { func free() -> [Berth] { [Berth(number: 4)] } }
  final class BerthRouter {
      weak var navigation: UINavigationController?
      func close() { navigation?.popViewController(animated: true) }
  }
  final class BerthPresenter {
      let interactor = BerthInteractor()
      let router = BerthRouter()
      func heading() -> String { "\(interactor.free().count) free" }
      func doneTapped() { router.close() }
  }
  final class BerthScreen: UIViewController {
      let presenter = BerthPresenter()
      override func viewDidLoad() { title = presenter.heading() }
  }
require:
  - view holds any presenter
  - view is a view or nothing is a view
  - view is not a protocol
  - presenter is not a protocol
  - presenter is not a view
  - presenter holds any interactor
  - presenter uses any interactor
  - presenter holds any router
  - interactor is not a protocol
  - interactor has a method
  - interactor knows entity
  - router is not a protocol
  - router has a method
  - router navigates or nothing is a view
  - entity is a struct or entity is a class
  - entity is not a view
forbid:
  - view knows interactor or view uses any interactor: the view talks only to the presenter
  - interactor knows a view or interactor knows router: the work must not depend on any screen
  - entity knows interactor or entity knows presenter: an entity is only data
define:
  T navigates: >-
    T knows a view or T holds NavigationPath
    or T calls push*()|present()|show()|dismiss()|navigate*()
related: [mvp, coordinator, clean-architecture]
