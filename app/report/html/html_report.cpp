#include "app/report/html/html_report.h"

#include "app/report/html/html_style.h"
#include "app/report/report_colours.h"
#include "app/report/report_text.h"
#include "app/report/time_ticks.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr int mostTicks = 9;

/// Markup that is safe to add as it is. Any other text that HtmlWriter::add is given is escaped.
struct Markup {
    std::string text;
};

std::string escaped(std::string_view text)
{
    return QString::fromStdString(withoutControls(text)).toHtmlEscaped().toStdString();
}

template <typename Value>
auto safe(const Value& value)
{
    if constexpr (std::is_same_v<Value, Markup>) {
        return std::string_view(value.text);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return value;
    } else {
        return escaped(value);
    }
}

std::string cssColour(Colour colour)
{
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

Markup dot(std::optional<Colour> colour)
{
    return {colour ? fmt::format(R"(<span class="dot" style="background:{}"></span>)", cssColour(*colour)) : ""};
}

Markup dataAddress(const QImage& image, const char* format)
{
    return {fmt::format("data:image/{};base64,{}", format, encodedPicture(image, format).toBase64().constData())};
}

std::string_view classOf(const ReportTable::Column& column)
{
    return column.isNumeric()                  ? "number"
           : column.kind >= CellKind::Date     ? "date"
           : column.kind == CellKind::LongText ? "long"
                                               : "text";
}

class HtmlWriter {
public:
    explicit HtmlWriter(ReportPictures& pictures) : m_pictures(pictures) {}

    std::string write(const Report& report, const Progress& progress)
    {
        addHead(report);
        addCover(report);
        double blocks = 0;
        for (const ReportSection& section : report.sections) {
            blocks += static_cast<double>(section.blocks.size());
        }
        double done = 0;
        for (const ReportSection& section : report.sections) {
            add(R"(<section id="s{}"><p class="label">{}</p><h2>{}</h2><p class="quiet">{}</p>)",
                &section - report.sections.data(), section.label, section.title, section.subtitle);
            for (const ReportBlock& block : section.blocks) {
                progress.report("Drawing pictures", done++ / blocks);
                add("\n<div class=\"block\">");
                std::visit([this](const auto& one) { addBlock(one); }, block);
                add("</div>");
            }
            add("</section>\n");
        }
        add("<footer>{}</footer></main></body></html>\n", joinedFacts({report.kind, report.title, report.edition}));
        return std::move(m_html);
    }

private:
    template <typename... Values>
    void add(std::string_view markup, const Values&... values)
    {
        m_html += fmt::format(fmt::runtime(markup), safe(values)...);
    }

    void addHead(const Report& report)
    {
        add("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" "
            "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{}: {}</title>\n",
            report.title, report.kind);
        add("<style>\n:root {{ --ink: #{:06x}; --quiet: #{:06x}; --accent: #{:06x}; --rule: #{:06x}; --tint: #{:06x}; "
            "--line: #{:06x} }}{}</style></head><body><main>\n",
            inkColour, quietColour, accentColour, ruleColour, tintColour, dateLineColour,
            Markup{std::string(htmlReportStyle)});
    }

    void addCover(const Report& report)
    {
        add(R"(<header><div><p class="label">{}</p><h1>{}</h1><p class="quiet">{}</p></div>)", report.kind,
            report.title, report.subtitle.empty() ? report.edition : report.subtitle);
        if (const QImage logo = logoImage(report.logo); !logo.isNull()) {
            add(R"(<img alt="Logo" src="{}">)", dataAddress(logo, "png"));
        }
        add("</header>\n<div class=\"block\">");
        if (report.coverPicture) {
            addBlock(*report.coverPicture);
        }
        add("</div>\n<div class=\"block figures\">");
        for (const ReportFact& figure : report.figures) {
            add(R"(<div><b>{}</b><span class="quiet">{}</span></div>)", figure.value, figure.label);
        }
        add("</div>\n<dl class=\"block title-block\">");
        for (const ReportFact& fact : report.titleBlock) {
            add("<div><dt>{}</dt><dd>{}</dd></div>", fact.label, fact.value);
        }
        for (const ReportFact& fact : report.facts) {
            add(R"(<div class="wide"><dt>{}</dt><dd>{}</dd></div>)", fact.label, fact.value);
        }
        add("</dl>\n");
        if (!report.sections.empty()) {
            add(R"(<nav class="block"><h3>Contents</h3><ol>)");
            for (std::size_t index = 0; index < report.sections.size(); ++index) {
                add(R"(<li><a href="#s{}">{}</a></li>)", index, report.sections[index].title);
            }
            add("</ol></nav>\n");
        }
    }

    void addImage(const ReportPicture& picture, int widthPixels, std::string_view description)
    {
        add(R"(<img alt="{}" src="{}">)", description, dataAddress(m_pictures.draw(picture, widthPixels), "jpeg"));
    }

    void addKeys(std::span<const ReportKey> keys)
    {
        add(R"(<p class="keys">)");
        for (const ReportKey& key : keys) {
            add("<span>{}{}</span> ", dot(key.colour), key.label);
        }
        add("</p>");
    }

    void addBlock(const ReportParagraph& paragraph) { add("<p>{}</p>", paragraph.text); }

    void addBlock(const ReportPicture& picture)
    {
        add("<figure>");
        addImage(picture, pagePicturePixels, picture.caption);
        add("<figcaption>");
        addKeys(picture.key);
        add("<b>{}</b></figcaption></figure>", picture.caption);
    }

    void addBlock(const ReportStoryboard& board)
    {
        add(R"(<div class="board">)");
        for (const ReportPicture& picture : board.pictures) {
            add("<figure>");
            addImage(picture, pagePicturePixels * 2 / 5, picture.caption);
            add("<figcaption>{}</figcaption></figure>", picture.caption);
        }
        add("</div>");
        addKeys(board.key);
    }

    void addBlock(const ReportTable& table)
    {
        if (!table.title.empty()) {
            add("<h3>{}</h3>", table.title);
        }
        if (table.rows.empty()) {
            add("<p>{}</p>", table.note);
            return;
        }
        add(R"(<table><thead><tr><th class="mark"></th>)");
        for (const ReportTable::Column& column : table.columns) {
            add(R"(<th class="{}">{}</th>)", classOf(column), column.title);
        }
        add("</tr></thead><tbody>\n");
        for (const ReportTable::Row& row : table.rows) {
            add(R"(<tr{}><td class="mark">{}</td>)", Markup{row.heading ? R"( class="heading")" : ""}, dot(row.mark));
            for (std::size_t index = 0; index < row.cells.size(); ++index) {
                const ReportTable::Column& column = table.columns[index];
                const std::string text = cellText(row.cells[index], column);
                if (row.cells.size() < table.columns.size()) {
                    add(R"(<td class="long" colspan="{}">{}</td>)", table.columns.size(), text);
                } else if (row.level > 0 && column.kind == CellKind::LongText) {
                    add(R"(<td class="long" style="padding-left:{}px">{}</td>)", 8 + 16 * std::min(row.level, 8), text);
                } else {
                    add(R"(<td class="{}">{}</td>)", classOf(column), text);
                }
            }
            add("</tr>\n");
        }
        add(R"(</tbody></table><p class="note quiet">{}</p>)", table.note);
    }

    void addBlock(const ReportTimeline& timeline)
    {
        const ChartAxis axis(timeline.period, mostTicks);
        const auto percentOf = [&](SiteTime time) { return 100 * axis.shareOf(time); };
        add(R"(<div class="timeline"><div><p></p><div class="track">)");
        for (const TimeTick& tick : axis.ticks) {
            add(R"(<span style="left:{:.2f}%">{}</span>)", percentOf(tick.time), tick.label);
        }
        add("</div></div>\n");
        for (const ReportTimeline::Row& row : timeline.rows) {
            if (row.bars.empty() && row.detail.empty()) {
                add(R"(<div class="heading"><p>{}</p></div>)", row.label);
                continue;
            }
            add(R"(<div><p>{}<small class="quiet">{}</small></p><div class="track">)", row.label, row.detail);
            for (const TimeTick& tick : axis.ticks) {
                add(R"(<i style="left:{:.2f}%"></i>)", percentOf(tick.time));
            }
            for (const ReportTimeline::Bar& bar : row.bars) {
                add(R"(<b class="{}" style="left:{:.2f}%;width:{:.2f}%;background:{}"></b>)",
                    std::string_view(bar.slim ? "slim" : "bar"), percentOf(bar.period.start),
                    percentOf(bar.period.finish) - percentOf(bar.period.start), cssColour(bar.colour));
            }
            if (timeline.line) {
                add(R"(<i class="line" style="left:{:.2f}%"></i>)", percentOf(*timeline.line));
            }
            add("</div></div>\n");
        }
        add(R"(</div><div class="note">)");
        addKeys(timeline.key);
        add("</div>");
    }

    void addBlock(const ReportCurves& chart)
    {
        const ChartAxis axis(chart.period, mostTicks);
        const auto xOf = [&](SiteTime time) { return 50 + 910 * axis.shareOf(time); };
        const auto yOf = [](double share) { return 430 - 420 * share; };
        const auto addLine = [&](double x, double y, double toX, double toY, QRgb colour) {
            add(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="#{:06x}"/>)", x, y, toX, toY, colour);
        };
        add(R"(<svg viewBox="0 0 1000 460" role="img" aria-label="Share of the work done, by date">)");
        for (const TimeTick& tick : axis.ticks) {
            addLine(xOf(tick.time), yOf(0), xOf(tick.time), yOf(1), ruleColour);
            add(R"(<text x="{:.1f}" y="452" text-anchor="middle">{}</text>)", xOf(tick.time), tick.label);
        }
        for (int percent = 0; percent <= 100; percent += 20) {
            const double y = yOf(percent / 100.0);
            addLine(xOf(axis.period.start), y, xOf(axis.period.finish), y, percent == 0 ? quietColour : ruleColour);
            add(R"(<text x="42" y="{:.1f}" text-anchor="end">{}%</text>)", y + 4, percent);
        }
        std::vector<ReportKey> keys;
        for (const ReportCurves::Curve& curve : chart.curves) {
            keys.push_back(curve.key);
            add(R"(<polyline fill="none" stroke-width="3" stroke="{}" stroke-dasharray="{}" points=")",
                cssColour(curve.key.colour), std::string_view(curve.dashed ? "10 6" : "none"));
            for (const ReportCurves::Point& point : curve.points) {
                add("{:.1f},{:.1f} ", xOf(point.time), yOf(point.share));
            }
            add("\"/>\n");
        }
        if (chart.line) {
            addLine(xOf(*chart.line), yOf(0), xOf(*chart.line), yOf(1), dateLineColour);
        }
        add("</svg>");
        addKeys(keys);
    }

    void addBlock(const ReportCard& card)
    {
        add(R"(<article class="card"><h4><span class="label">{}</span><span>{}</span>)", card.label, card.title);
        if (card.badge) {
            add(R"(<span class="badge">{}{}</span>)", dot(card.badge->colour), card.badge->label);
        }
        add(R"(</h4><div class="body">)");
        if (card.picture) {
            addImage(*card.picture, cardPicturePixels, card.title);
        }
        add("<dl>");
        for (const ReportFact& fact : card.facts) {
            add("<dt>{}</dt><dd>{}{}</dd>", fact.label, dot(fact.mark), fact.value);
        }
        add("</dl></div>");
        for (const ReportFact& comment : card.comments) {
            add(R"(<div class="comment"><b class="quiet">{}</b><p>{}</p></div>)", comment.label, comment.value);
        }
        add("</article>");
    }

    ReportPictures& m_pictures;
    std::string m_html;
};

} // namespace

std::string htmlOf(const Report& report, ReportPictures& pictures, const Progress& progress)
{
    return HtmlWriter(pictures).write(report, progress);
}

} // namespace gantry
