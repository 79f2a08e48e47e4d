import type { Messages } from '../catalogue';

/** The static site, and waiting for an engine. */
export const site = {
  'site.loading': ['Loading Kibitzer…', 'Memuat Kibitzer…'],
  'site.fetching': ['Fetching the rest, for use offline', 'Mengunduh sisanya, untuk dipakai luring'],
  'site.ready': ['Ready for use offline', 'Siap dipakai luring'],
  'site.unavailable': [
    'Not stored for use offline. That takes HTTPS, a network and 10 MB of room.',
    'Belum tersimpan untuk dipakai luring. Perlu HTTPS, jaringan, dan ruang 10 MB.',
  ],
  'site.update': ['Update', 'Perbarui'],
  'site.unsaved': [
    'An update would lose what is not saved. Download the game, then close this tab.',
    'Pembaruan akan menghilangkan yang belum tersimpan. Unduh permainan, lalu tutup tab ini.',
  ],
  'site.file': ['Fetching a file', 'Mengunduh berkas'],
  'site.file.engine': ['Fetching the engine', 'Mengunduh mesin'],
  'site.file.cascadiaModel': ['Fetching Cascadia’s bot', 'Mengunduh bot Cascadia'],
  'site.file.dotsModel': ['Fetching the bot', 'Mengunduh bot'],
  'site.file.dotsBook': ['Fetching the openings', 'Mengunduh pembukaan'],
  'site.file.cascadiaPuzzles': ['Fetching the puzzles', 'Mengunduh teka-teki'],
  'site.file.dotsPuzzles': ['Fetching the puzzles', 'Mengunduh teka-teki'],
  'site.progress': ['{received} of {size} MB', '{received} dari {size} MB'],
  'site.trouble.network': ['No connection. Trying again…', 'Koneksi putus. Mencoba lagi…'],
  'site.trouble.host': ['Not on the site. Trying again…', 'Tak ada di situs. Mencoba lagi…'],
  'site.gone': ['Update to get it', 'Perbarui dahulu'],
  'site.crashed': [
    'The engine stopped, perhaps for lack of memory. Your games are safe. Load the page again.',
    'Mesin berhenti, mungkin karena kurang memori. Permainan Anda aman. Muat ulang halaman.',
  ],
  'site.oldBrowser': [
    'This browser cannot run the engine, which needs WebAssembly with SIMD.',
    'Peramban ini tidak dapat menjalankan mesin, yang memerlukan WebAssembly dengan SIMD.',
  ],
  'site.waiting': ['Waiting for the engine', 'Menunggu mesin'],
  'site.starting': ['Starts as soon as the engine is ready', 'Dimulai begitu mesin siap'],
  'site.notices': ['Third-party licences', 'Lisensi pihak ketiga'],
} satisfies Messages;
