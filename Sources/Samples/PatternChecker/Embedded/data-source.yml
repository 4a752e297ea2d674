title: Data Source
category: architectural
intent: Move the code that feeds a list out of the view controller, into a type of its own.
roles:
  data-source: Answers the list's questions.
  controller: {count: 0+, about: Only connects the two.}
  contract: The protocol through which a view of the book's own asks.
example: |
  final class Berths: NSObject, UITableViewDataSource {
      func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 12 }
  }
  final class BerthList: UITableViewController {
      let berths = Berths()
      override func viewDidLoad() { tableView.dataSource = berths }
  }
require:
  - data-source is not a view controller
  - data-source is not a protocol
  - data-source has a method
  - controller is a view controller
  - controller knows data-source
forms:
  - name: with a framework's protocol
    require:
      - data-source is a kind of UI*DataSource|NS*DataSource
    forbid:
      - controller is a kind of UI*DataSource|NS*DataSource: >-
          that is the job that it was to be rid of
  - name: with a protocol of the book's own
    require:
      - contract is a protocol
      - data-source is a kind of contract
      - anything holds contract
      - anything asks contract
    forbid:
      - controller is a kind of contract: that is the job that it was to be rid of
    example: |
      protocol Bars: AnyObject { func height(at index: Int) -> Int }
      final class Graph: UIView { weak var bars: Bars?; func draw() { _ = bars?.height(at: 0) } }
      final class Rainfall: Bars { func height(at index: Int) -> Int { 3 } }
related: [delegate, mvc, adapter]
