import Foundation

actor FileLoans: Loans {
    private let file: URL

    init(file: URL) { self.file = file }

    func due(before day: Int) throws -> [Loan] {
        try all().filter { $0.dueDay < day }
            .sorted { $0.dueDay < $1.dueDay }
    }

    func save(_ loan: Loan) throws {
        let others = try all().filter { $0.id != loan.id }
        let data = try JSONEncoder().encode(others + [loan])
        try data.write(to: file)
    }

    private func all() throws -> [Loan] {
        let files = FileManager.default
        guard files.fileExists(atPath: file.path) else {
            return []
        }
        let data = try Data(contentsOf: file)
        return try JSONDecoder().decode(
            [Loan].self, from: data)
    }
}
