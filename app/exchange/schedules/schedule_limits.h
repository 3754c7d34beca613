#pragma once

#include <cstddef>
#include <cstdint>

/// What a schedule file may hold. docs/schedules.md lists the same figures.
namespace gantry::schedule_limits {

inline constexpr std::uint64_t tableMegabytes = 200;
inline constexpr std::uint64_t xerMegabytes = 500;
inline constexpr std::uint64_t xmlMegabytes = 1000;
inline constexpr std::uint64_t unpackedMegabytes = 500; ///< Of the parts of a workbook that are read.

/// One long value may be referred to by every task, so the file's size does not bound this.
inline constexpr std::uint64_t keptTextMegabytes = 500;

inline constexpr std::size_t tasks = 1'000'000;
inline constexpr std::size_t dependencies = 5'000'000;
inline constexpr std::size_t nesting = 100;
inline constexpr std::size_t idBytes = 500;
inline constexpr std::size_t valueBytes = 100'000;
inline constexpr double lagHours = 1e6;

inline constexpr std::size_t rows = 1'000'000;
inline constexpr std::size_t columns = 16'384;
inline constexpr std::size_t cells = 20'000'000;
inline constexpr std::size_t sheets = 1000;

inline constexpr std::size_t xerRows = 20'000'000;
inline constexpr std::size_t xerColumns = 1000;
inline constexpr std::size_t xmlNodes = 30'000'000; ///< Elements and attributes.

inline constexpr std::size_t calendars = 10'000;
inline constexpr std::size_t calendarDays = 2'000'000; ///< Exceptions, and days that recurring ones span.

} // namespace gantry::schedule_limits
