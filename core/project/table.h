#pragma once

#include "core/base/id.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <string_view>
#include <vector>

namespace gantry {

[[noreturn]] void throwMissingRecord(std::string_view table, std::int64_t id);

/// The records of one kind, in order of id. A copy shares its records with the original, in chunks that are copied on
/// first write, so a snapshot of 500,000 objects copies 2,000 pointers. Each copy belongs to one thread at a time.
template <typename Record>
class Table {
public:
    using Shared = std::shared_ptr<const Record>;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Record;
        using difference_type = std::ptrdiff_t;
        using pointer = const Record*;
        using reference = const Record&;

        Iterator() = default;
        Iterator(const Table* table, std::size_t slot) : m_table(table), m_slot(slot) { skipGaps(); }

        const Record& operator*() const { return *m_table->slot(m_slot); }
        const Record* operator->() const { return m_table->slot(m_slot).get(); }
        bool operator==(const Iterator&) const = default;

        Iterator& operator++()
        {
            ++m_slot;
            skipGaps();
            return *this;
        }

        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }

    private:
        void skipGaps()
        {
            while (m_slot < m_table->slotCount() && !m_table->slot(m_slot)) {
                ++m_slot;
            }
        }

        const Table* m_table = nullptr;
        std::size_t m_slot = 0;
    };

    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, slotCount()}; }
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    /// Null if there is none.
    const Record* find(Id<Record> id) const { return shared(id).get(); }
    const Shared& shared(Id<Record> id) const { return slot(static_cast<std::size_t>(id.value)); }

    /// Throws if there is none.
    const Record& at(Id<Record> id) const
    {
        const Record* record = find(id);
        if (record == nullptr) {
            throwMissingRecord(Record::table, id.value);
        }
        return *record;
    }

    /// The highest id ever given out, though its record may be gone.
    std::int64_t lastId() const { return m_lastId; }
    void reserveIdsUpTo(std::int64_t id) { m_lastId = std::max(m_lastId, id); }

    /// Adds the record, or replaces the one with its id. One with no id gets a new id, which is returned.
    Id<Record> put(Record record)
    {
        if (!record.id) {
            record.id = {m_lastId + 1};
        }
        const Id<Record> id = record.id;
        if (const Record* old = find(id); old == nullptr || *old != record) {
            set(id, std::make_shared<const Record>(std::move(record)));
        }
        return id;
    }

    void remove(Id<Record> id) { set(id, nullptr); }

    template <typename Predicate>
    void removeIf(const Predicate& doomed)
    {
        for (const Record& record : Table(*this)) {
            if (doomed(record)) {
                remove(record.id);
            }
        }
    }

    /// A null record removes.
    void set(Id<Record> id, Shared record)
    {
        const auto index = static_cast<std::size_t>(id.value);
        m_chunks.resize(std::max(m_chunks.size(), index / chunkSize + 1));
        std::shared_ptr<Chunk>& chunk = m_chunks[index / chunkSize];
        if (chunk.use_count() != 1) {
            chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
        }
        Shared& held = (*chunk)[index % chunkSize];
        m_size = m_size + (record ? 1 : 0) - (held ? 1 : 0);
        held = std::move(record);
        reserveIdsUpTo(id.value);
    }

    /// Calls `visit(mine, theirs)`, in order of id, for each record that differs. Either may be null. Shared chunks are
    /// skipped, so comparing a table with an edited copy costs little more than the edit.
    template <typename Visit>
    void forEachDifference(const Table& other, const Visit& visit) const
    {
        for (std::size_t chunk = 0; chunk < std::max(m_chunks.size(), other.m_chunks.size()); ++chunk) {
            if (chunkAt(chunk) == other.chunkAt(chunk)) {
                continue;
            }
            for (std::size_t index = chunk * chunkSize; index < (chunk + 1) * chunkSize; ++index) {
                const Shared& mine = slot(index);
                const Shared& theirs = other.slot(index);
                if (mine != theirs && (!mine || !theirs || *mine != *theirs)) {
                    visit(mine, theirs);
                }
            }
        }
    }

    bool operator==(const Table& other) const
    {
        bool equal = true;
        forEachDifference(other, [&](const Shared&, const Shared&) { equal = false; });
        return equal;
    }

private:
    static constexpr std::size_t chunkSize = 256;
    using Chunk = std::array<Shared, chunkSize>;

    std::size_t slotCount() const { return m_chunks.size() * chunkSize; }
    const Chunk* chunkAt(std::size_t chunk) const { return chunk < m_chunks.size() ? m_chunks[chunk].get() : nullptr; }

    const Shared& slot(std::size_t index) const
    {
        const Chunk* chunk = chunkAt(index / chunkSize);
        return chunk != nullptr ? (*chunk)[index % chunkSize] : none;
    }

    static inline const Shared none;
    std::vector<std::shared_ptr<Chunk>> m_chunks;
    std::size_t m_size = 0;
    std::int64_t m_lastId = 0;
};

} // namespace gantry
