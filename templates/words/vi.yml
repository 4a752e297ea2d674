skip: Chuyển đến nội dung
contents: Mục lục
all-contents: Hiện tất cả các chương
subsections: Các chương thuộc {name}
on-this-page: Trong trang này
chapter: Chương {name}
chapters: Chương trước và chương sau
previous: Trước
next: Sau
start: Bắt đầu đọc
in-this-book: Trong sách này
download: Tải về
edit: Sửa trang này
heading-link: Liên kết đến mục này
dark-scheme: Màu tối
feed: Nguồn tin
language: Ngôn ngữ
version: Phiên bản
untranslated: Chương này chưa được dịch nên được hiển thị bằng ngôn ngữ gốc.
search: Tìm kiếm
search-prompt: Tìm trong sách này
search-none: Không tìm thấy gì.
search-count: "Kết quả: {name}"
search-lacks: "Không có: {name}"
search-failed: Không tải được chỉ mục tìm kiếm.
close: Đóng
note: Ghi chú
tip: Mẹo
important: Quan trọng
warning: Cảnh báo
caution: Thận trọng
experiment: Thử nghiệm
details: Chi tiết
done: Đã xong
not-done: Chưa xong
footnotes: Chú thích
back-to-text: Trở lại nội dung
copy: Sao chép
copied: Đã sao chép
copy-failed: Không sao chép được
reveal: Hiện các dòng ẩn
output: Đầu ra
fails: Cố ý sai
smell: "Mùi mã: {name}"
change-from: Thay đổi so với “{name}”
verified: Đã kiểm tra cấu trúc
diagram: Sơ đồ lớp, vẽ từ mã.
diagram-of: "{name}: sơ đồ lớp, vẽ từ mã."
enlarge: Phóng to
unchanged: "Số dòng không đổi: {name}"
whole-program: Toàn bộ chương trình ở bước này
callout: Ghi chú {name}
all-members: Hiện tất cả thành viên
previous-call: Lời gọi trước
next-call: Lời gọi tiếp theo
catalogue: Danh mục mẫu
roles: Vai trò
shown-in: Có trong
related: Liên quan
type-index: Chỉ mục kiểu
subject-index: Chỉ mục chủ đề
index: Chỉ mục
not-found: Không tìm thấy trang
not-found-advice: Không có trang nào ở địa chỉ này. Có thể trang đã được chuyển; hãy thử mục lục hoặc tìm kiếm.
moved: Trang này đã được chuyển.
category-creational: Khởi tạo
category-structural: Cấu trúc
category-behavioural: Hành vi
category-architectural: Kiến trúc
key: Chú giải các ví dụ
key-link: Chú giải mũi tên
key-diagrams: Sơ đồ lớp
key-boxes: Mỗi ô là một kiểu, vai trò của nó được in nghiêng dưới tên. Thành viên riêng tư có dấu −, thành viên tĩnh được gạch chân. Ở đầu mũi tên, * nghĩa là nhiều và 0..1 nghĩa là một hoặc không có.
arrow-inherits: kế thừa từ
arrow-conforms: tuân theo hoặc hiện thực
arrow-holds: giữ trong thuộc tính được nêu
arrow-owns: "sở hữu: tạo ra và giữ"
arrow-gathers: giữ một tập hợp
arrow-weak: giữ tham chiếu yếu, không duy trì vòng đời
arrow-uses: dùng hoặc tạo mà không giữ
key-smells: Mùi mã
smell-sign: "Dấu hiệu:"
smell-remedy: "Cách sửa:"
