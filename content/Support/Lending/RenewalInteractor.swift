struct Loan {
    var daysLeft: Int
    var fine: Int
}

final class RenewalInteractor {
    enum Outcome: Equatable {
        case renewed(daysLeft: Int)
        case blocked(fine: Int)
    }

    private var loan: Loan

    init(loan: Loan) { self.loan = loan }

    func renew() -> Outcome {
        guard loan.fine == 0 else {
            return .blocked(fine: loan.fine)
        }
        loan.daysLeft += 21
        return .renewed(daysLeft: loan.daysLeft)
    }
}
