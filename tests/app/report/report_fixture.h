#pragma once

#include "app/actions/export_report.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/site_builder.h"

#include <QProcess>
#include <gmock/gmock.h>

namespace gantry {

/// What the program prints. It must succeed.
inline std::string outputOf(const QString& program, const QStringList& arguments, std::string_view input = {})
{
    QProcess process;
    process.start(program, arguments);
    process.write(input.data(), std::ssize(input));
    process.closeWriteChannel();
    EXPECT_TRUE(process.waitForFinished()) << program.toStdString() << " is missing";
    EXPECT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    return process.readAllStandardOutput().toStdString();
}

class Reporting : public testing::Test {
protected:
    std::string written(const std::string& name, const ReportOptions& options = {})
    {
        m_result = exportReport(m_site.project(), m_folder / name, options);
        return contentsOf(m_folder / name);
    }

    /// The text of each page, as Poppler reads it.
    std::vector<std::string> pages(const ReportOptions& options = {})
    {
        const std::string text = outputOf("pdftotext", {"-layout", "-", "-"}, written("report.pdf", options));
        std::vector<std::string> texts;
        for (const QByteArray& page : QByteArray::fromStdString(text).split('\f')) {
            texts.push_back(page.simplified().toStdString());
        }
        texts.pop_back();
        EXPECT_EQ(texts.size(), m_result.pages);
        return texts;
    }

    /// The lines of the CSV file, without its header.
    std::vector<std::string> rows(const ReportOptions& options)
    {
        std::vector<std::string> lines;
        for (const QString& line :
             QString::fromStdString(written("report.csv", options)).split("\r\n", Qt::SkipEmptyParts)) {
            lines.push_back(line.toStdString());
        }
        lines.erase(lines.begin());
        return lines;
    }

    template <typename Record, typename Alter>
    void alter(Id<Record> id, const Alter& how)
    {
        Record record = m_site.project().at(id);
        how(record);
        m_site.project().put(std::move(record));
    }

    ScratchFolder m_folder;
    SiteBuilder m_site;
    ReportResult m_result;
};

} // namespace gantry
