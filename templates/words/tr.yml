skip: Metne geç
contents: İçindekiler
all-contents: Tüm bölümleri göster
subsections: "{name} altındaki bölümler"
on-this-page: Bu sayfada
chapter: Bölüm {name}
chapters: Önceki ve sonraki bölüm
previous: Önceki
next: Sonraki
start: Okumaya başla
in-this-book: Bu kitapta
download: İndir
edit: Bu sayfayı düzenle
heading-link: Bu kısmın bağlantısı
dark-scheme: Koyu renkler
feed: Akış
language: Dil
version: Sürüm
untranslated: Bu bölüm henüz çevrilmediği için özgün dilinde gösteriliyor.
search: Ara
search-prompt: Bu kitapta ara
search-none: Hiçbir şey bulunamadı.
search-count: "Sonuçlar: {name}"
search-lacks: "Eksik: {name}"
search-failed: Arama dizini yüklenemedi.
close: Kapat
note: Not
tip: İpucu
important: Önemli
warning: Uyarı
caution: Dikkat
experiment: Deney
details: Ayrıntılar
done: Yapıldı
not-done: Yapılmadı
footnotes: Dipnotlar
back-to-text: Metne dön
copy: Kopyala
copied: Kopyalandı
copy-failed: Kopyalanamadı
reveal: Gizli satırları göster
output: Çıktı
fails: Bilerek yanlış
smell: "Kod kokusu: {name}"
change-from: “{name}” örneğine göre değişenler
verified: Yapı denetlendi
diagram: Koddan çizilen sınıf diyagramı.
diagram-of: "{name}: koddan çizilen sınıf diyagramı."
enlarge: Büyüt
unchanged: "Değişmeyen satır: {name}"
whole-program: Bu adımda programın tamamı
callout: Not {name}
all-members: Tüm üyeleri göster
previous-call: Önceki çağrı
next-call: Sonraki çağrı
catalogue: Kalıp kataloğu
roles: Roller
shown-in: Geçtiği yerler
related: İlgili
type-index: Tür dizini
subject-index: Konu dizini
index: Dizin
not-found: Sayfa bulunamadı
not-found-advice: Bu adreste bir sayfa yok. Taşınmış olabilir; içindekileri ya da aramayı deneyin.
moved: Bu sayfa taşındı.
category-creational: Yaratımsal
category-structural: Yapısal
category-behavioural: Davranışsal
category-architectural: Mimari
key: Örneklerin açıklaması
key-link: Okların açıklaması
key-diagrams: Sınıf diyagramları
key-boxes: Her kutu bir türdür; rolü adının altında eğik yazılır. Özel üye − ile işaretlenir, statik üyenin altı çizilir. Okun ucunda * çok, 0..1 ise bir ya da hiç demektir.
arrow-inherits: kalıtım alır
arrow-conforms: uyar ya da gerçekler
arrow-holds: adı geçen özellikte tutar
arrow-owns: "sahiptir: oluşturur ve tutar"
arrow-gathers: bir koleksiyonunu tutar
arrow-weak: zayıf başvuruyla tutar, yaşatmaz
arrow-uses: tutmadan kullanır ya da oluşturur
key-smells: Kod kokuları
smell-sign: "Belirti:"
smell-remedy: "Çözüm:"
