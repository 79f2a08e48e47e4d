#include <gtest/gtest.h>

#include <filesystem>
#include <future>
#include <map>
#include <set>
#include <vector>

#include "core/bits.h"
#include "core/clock.h"
#include "core/container.h"
#include "core/cpu.h"
#include "core/files.h"
#include "core/fixed_vector.h"
#include "core/hash.h"
#include "core/parallel.h"
#include "core/random.h"
#include "core/spool.h"

namespace kibitzer {
namespace {

namespace fs = std::filesystem;

TEST(Random, IsSplitMix64) {
  Random random(0);  // the published sequence for the state 0, which is what 0 mixes to
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, ShufflesEvenly) {
  Random random(1);
  std::map<std::vector<int>, int> counts;
  for (int round = 0; round < 24000; ++round) {
    std::vector<int> items{0, 1, 2, 3};
    random.shuffle(items);
    ++counts[items];
  }
  ASSERT_EQ(counts.size(), 24);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 125);  // four standard deviations
}

TEST(Random, DerivedSeedsDiffer) {
  std::set<uint64_t> seeds;
  for (int index = 0; index < 8000; ++index) seeds.insert(deriveSeed(index % 20, index / 20 % 20, index / 400));
  EXPECT_EQ(seeds.size(), 8000);
}

TEST(Bits, CountAndListBothHalves) {
  const Bits128 bits = Bits128{1} << 100 | Bits128{1} << 64 | 8;
  std::vector<int> indices;
  for (const int index : EachBit(bits)) indices.push_back(index);
  EXPECT_EQ(indices, (std::vector{3, 64, 100}));
  EXPECT_EQ(countBits(bits), 3);
}

TEST(FixedVector, SwapRemoveKeepsTheOthers) {
  FixedVector<int, 3> items;
  for (const int item : {5, 6, 7}) items.push_back(item);
  EXPECT_TRUE(items.full());
  items.swapRemove(0);
  EXPECT_EQ(std::vector(items.begin(), items.end()), (std::vector{7, 6}));
}

TEST(Deadline, PassesOnTimeOrOnRequest) {
  std::atomic<bool> stop = false;
  const Deadline endless(std::nullopt, &stop);
  EXPECT_FALSE(endless.passed());
  stop = true;
  EXPECT_TRUE(endless.passed());
  EXPECT_TRUE(Deadline(0, nullptr).passed());
}

TEST(Cpu, NewerInstructionsCanBeForbidden) {
  allowAvx2(false);
  EXPECT_FALSE(usesAvx2());
  allowAvx2(true);
  EXPECT_EQ(withBestCpu([] { return countBits(0xF0U); }), 4);
}

TEST(Parallel, RunsEveryIndexAndPassesOnAFailure) {
  std::atomic<int> ran = 0;
  const auto work = [&](int index) {
    ran |= 1 << index;
    if (index == 2) throw InputError(Message::verbatim("wrong"));
  };
  EXPECT_THROW(runInParallel(4, work), InputError);
  EXPECT_EQ(ran, 15);
}

TEST(Hash, KeepsTheValuesThatStoredFilesDependOn) {
  EXPECT_EQ(xxHash(""), 0x2d06800538d394c2U);  // the published value
  EXPECT_EQ(stableHash("abc"), 0xe7657776d206e8ccU);
  EXPECT_EQ(stableHash("eleven byte"), 0x3212e782198c3f83U);
}

TEST(Hash, AChecksumInTextNamesItsAlgorithm) {
  EXPECT_EQ(checksumText(""), "xxh3:2d06800538d394c2");
  for (const std::string& stored : {checksumText("abc"), std::string("e7657776d206e8cc")}) {
    EXPECT_TRUE(matchesChecksumText("abc", stored));
    EXPECT_FALSE(matchesChecksumText("abd", stored));
  }
}

constexpr FileKind kKind{"TESTFILE", 2, "binary.kind.dots_book"};

TEST(Container, RefusesEveryCutAndEveryChangedPayloadByte) {
  const std::string sealed = seal(kKind, "eleven byte");
  EXPECT_EQ(unseal(kKind, sealed).payload, "eleven byte");
  for (size_t at = 0; at < sealed.size(); ++at) {
    std::string changed = sealed;
    changed[at] ^= 0x10;
    EXPECT_THROW(unseal(kKind, changed), InputError) << at;
    EXPECT_THROW(unseal(kKind, sealed.substr(0, at)), InputError) << at;
  }
}

TEST(Container, ReadsOlderVersionsOnly) {
  EXPECT_EQ(unseal(kKind, seal({kKind.magic, 1, kKind.nameCode}, "")).version, 1);
  EXPECT_THROW(unseal(kKind, seal({kKind.magic, 3, kKind.nameCode}, "")), InputError);
}

TEST(Files, AreReplacedWholeThroughALink) {
  const fs::path folder = fs::temp_directory_path() / ("kibitzer-test-" + std::to_string(freshSeed()));
  fs::create_directory(folder);
  writeFileAtomically(folder / "file", "old");
  fs::create_symlink("file", folder / "link");
  writeFileAtomically(folder / "link", "newer");
  EXPECT_EQ(readFile(folder / "file", 5), "newer");
  EXPECT_THROW(readFile(folder / "file", 4), InputError);
  EXPECT_THROW(readFile(folder, 5), InputError);
  EXPECT_THROW(writeFileAtomically(folder / "absent/file", ""), std::system_error);
  EXPECT_EQ(fs::remove_all(folder), 3);  // no draft was left
}

TEST(Files, AreCreatedOnceAndNeverSeenUnfinished) {
  const fs::path folder = fs::temp_directory_path() / ("kibitzer-test-" + std::to_string(freshSeed()));
  fs::create_directory(folder);
  const std::string bytes(size_t{4} << 20, 'x');
  for (const char* name : {"a", "b", "c", "d", "e"}) {
    const auto create = [&] { return createFileAtomically(folder / name, bytes); };
    std::future<bool> one = std::async(std::launch::async, create);
    std::future<bool> other = std::async(std::launch::async, create);
    while (!fs::exists(folder / name) && one.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    }
    EXPECT_EQ(fs::file_size(folder / name), bytes.size());
    EXPECT_NE(one.get(), other.get());
  }
  EXPECT_EQ(fs::remove_all(folder), 6);  // no draft was left
}

TEST(Spool, GivesBackAllThatItWasGiven) {
  Spool spool;
  EXPECT_TRUE(spool.empty());
  std::string given;
  for (const size_t length : {1, 65'535, 3, 200'000, 7}) {
    const std::string text(length, static_cast<char>('a' + length % 26));
    given += text;
    spool.append(text);
    std::string back;
    spool.replay([&](std::string_view piece) { back += piece; });
    EXPECT_TRUE(back == given) << length;
    EXPECT_FALSE(spool.empty());
  }
}

}  // namespace
}  // namespace kibitzer
