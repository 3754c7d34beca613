#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gantry {

class StepEntity;
class StepFile;

/// One attribute. Asking for what it is not throws an Error that names its entity's line. A value that is wrapped in
/// its type, as in IFCLABEL('x'), answers for what is inside.
class StepValue {
public:
    StepValue(const StepFile& file, std::uint32_t owner, std::string_view written)
        : m_file(&file), m_owner(owner), m_written(written)
    {
    }

    /// False for $ and *.
    explicit operator bool() const { return !m_written.empty() && m_written != "$" && m_written != "*"; }

    /// With no blanks or comments.
    std::string_view written() const { return m_written; }

    /// "IFCLABEL", or empty.
    std::string_view wrapper() const;

    bool isReference() const { return m_written.starts_with('#'); }
    bool isText() const { return inner().starts_with('\''); }
    bool isList() const { return inner().starts_with('('); }

    double number() const;
    double numberOr(double absent) const { return *this ? number() : absent; }

    /// Empty unless it is text.
    std::string text() const;

    /// An enumeration's word, or T, F or U. Empty if it is none of these.
    std::string_view word() const;

    /// None if it is absent.
    std::vector<StepValue> items() const;

    StepEntity entity() const;

    /// What a reference or a list of references names, without those that the file lacks.
    std::vector<StepEntity> knownEntities() const;

private:
    std::string_view inner() const;
    [[noreturn]] void failToBe(std::string_view wanted) const;

    const StepFile* m_file;
    std::uint32_t m_owner;
    std::string_view m_written;
};

class StepEntity {
public:
    StepEntity(const StepFile& file, std::uint32_t index);

    /// Its place among the file's entities.
    std::uint32_t index() const { return m_index; }

    /// In upper case.
    const std::string& type() const;

    /// Absent past the last.
    StepValue operator[](std::size_t attribute) const;
    const std::vector<StepValue>& attributes() const { return m_attributes; }

    /// Throws an Error: "line 14: #12=IFCWALL " and then this.
    [[noreturn]] void fail(std::string_view cause) const;

private:
    const StepFile* m_file;
    std::uint32_t m_index;
    std::vector<StepValue> m_attributes;
};

/// Finds the entities of an ISO 10303-21 file, and leaves their attributes as text until they are asked for.
///
/// IFC++'s own reader passes over damage in silence, drops the entities that only IFC 2x3 has, such as the dates of its
/// schedules, and takes many times the file's size in memory. So it is handed one solid at a time from here.
class StepFile {
public:
    /// Takes UTF-8. Throws, naming the line, unless it is a whole STEP file.
    explicit StepFile(std::string text);
    StepFile(const StepFile&) = delete;
    StepFile& operator=(const StepFile&) = delete;

    /// The first that the header names, in upper case.
    const std::string& schema() const { return m_schema; }

    const std::deque<std::string>& types() const { return m_types; }

    /// In order of id.
    std::vector<StepEntity> allOf(std::string_view type) const;

private:
    friend StepEntity;
    friend StepValue;

    struct Record {
        std::uint64_t id = 0;
        std::string_view attributes; ///< With their brackets.
        std::uint32_t type = 0;
        std::uint32_t line = 0;
    };

    void sortRecords();
    std::optional<std::uint32_t> indexOf(std::string_view reference) const;

    std::string m_text;
    std::string m_schema;
    std::vector<Record> m_records;
    std::deque<std::string> m_types;
    std::vector<std::vector<std::uint32_t>> m_recordsOfType;
};

} // namespace gantry
