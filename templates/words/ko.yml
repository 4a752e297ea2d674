skip: 본문으로 건너뛰기
contents: 목차
all-contents: 모든 장 보기
subsections: "{name}의 하위 장"
on-this-page: 이 페이지의 내용
chapter: "{name}장"
chapters: 이전 장과 다음 장
previous: 이전
next: 다음
start: 읽기 시작
in-this-book: 이 책의 내용
download: 내려받기
edit: 이 페이지 편집
heading-link: 이 절의 링크
dark-scheme: 어두운 색상
feed: 피드
language: 언어
version: 버전
untranslated: 이 장은 아직 번역되지 않아 원문으로 표시됩니다.
search: 검색
search-prompt: 이 책에서 검색
search-none: 검색 결과가 없습니다.
search-count: "결과: {name}"
search-lacks: "없는 단어: {name}"
search-failed: 검색 색인을 불러오지 못했습니다.
close: 닫기
note: 참고
tip: 팁
important: 중요
warning: 경고
caution: 주의
experiment: 실험
details: 자세히
done: 완료
not-done: 미완료
footnotes: 각주
back-to-text: 본문으로 돌아가기
copy: 복사
copied: 복사됨
copy-failed: 복사하지 못했습니다
reveal: 숨긴 줄 보기
output: 출력
fails: 일부러 틀린 예
smell: "코드 냄새: {name}"
change-from: “{name}”에서 바뀐 점
verified: 구조 검사 완료
diagram: 코드에서 그린 클래스 다이어그램.
diagram-of: "{name}: 코드에서 그린 클래스 다이어그램."
enlarge: 확대
unchanged: "변경되지 않은 줄: {name}"
whole-program: 이 단계의 전체 프로그램
callout: 설명 {name}
all-members: 모든 멤버 보기
previous-call: 이전 호출
next-call: 다음 호출
catalogue: 패턴 카탈로그
roles: 역할
shown-in: 나오는 곳
related: 관련 패턴
type-index: 타입 색인
subject-index: 주제 색인
index: 색인
not-found: 페이지를 찾을 수 없음
not-found-advice: 이 주소에는 페이지가 없습니다. 옮겨졌을 수 있으니 목차나 검색을 이용해 보세요.
moved: 이 페이지는 옮겨졌습니다.
category-creational: 생성
category-structural: 구조
category-behavioural: 행동
category-architectural: 아키텍처
key: 예제 범례
key-link: 화살표 범례
key-diagrams: 클래스 다이어그램
key-boxes: 상자 하나는 타입 하나이고, 이름 아래의 기울임 글자는 그 역할입니다. 비공개 멤버는 −로, 정적 멤버는 밑줄로 표시합니다. 화살표 끝의 *는 여러 개, 0..1은 하나이거나 없음을 뜻합니다.
arrow-inherits: 상속한다
arrow-conforms: 준수하거나 구현한다
arrow-holds: 표시된 프로퍼티에 보관한다
arrow-owns: "소유한다: 만들고 보관한다"
arrow-gathers: 컬렉션으로 보관한다
arrow-weak: 약하게 참조하며 수명을 유지하지 않는다
arrow-uses: 보관하지 않고 사용하거나 만든다
key-smells: 코드 냄새
smell-sign: "징후:"
smell-remedy: "해결:"
