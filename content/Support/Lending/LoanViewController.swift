final class LoanViewController: UIViewController {
    let loanView = LoanView()
    private var loan: Loan { didSet { render() } }

    init(loan: Loan) {
        self.loan = loan
        super.init(nibName: nil, bundle: nil)
    }
    // snippet.hide

    required init?(coder: NSCoder) { fatalError("not in a storyboard") }
    // snippet.show

    override func loadView() { view = loanView }

    override func viewDidLoad() {
        super.viewDidLoad()
        let renew = UIAction { [weak self] _ in
            self?.loan.renew()
        }
        loanView.renewButton.addAction(
            renew, for: .touchUpInside)
        render()
    }

    private func render() {
        loanView.status.text =
            "\(loan.title): due in \(loan.daysLeft) days"
        loanView.renewButton.isEnabled = loan.canRenew
    }
}
