import Host

/// What checking a chapter gave, in the form that is kept between builds.
struct Analysis: CacheRecord {
    let name: String
    let key: ContentHash
    /// Left packed, so that the workers unpack it and saving it again costs nothing.
    private var packedSummary: ArraySlice<UInt8>
    /// Left packed, because most pages of a rebuild are never rendered.
    private let packedDetail: ArraySlice<UInt8>

    init(of file: String, key: ContentHash, _ summary: ChapterSummary, detail: ChapterDetail) {
        name = file
        self.key = key
        packedSummary = summary.packed[...]
        packedDetail = detail.packed[...]
    }

    var summary: ChapterSummary {
        get { ChapterSummary(unpacking: packedSummary) }
        set { packedSummary = newValue.packed[...] }
    }

    var detail: ChapterDetail { ChapterDetail(unpacking: packedDetail) }

    func pack(into packer: inout Packer) {
        packer.add(name)
        packer.add(key)
        packer.add(bytes: packedSummary)
        packer.add(bytes: packedDetail)
    }

    init(from unpacker: inout Unpacker) {
        name = unpacker.next()
        key = unpacker.next()
        packedSummary = unpacker.nextBytes()
        packedDetail = unpacker.nextBytes()
    }
}
