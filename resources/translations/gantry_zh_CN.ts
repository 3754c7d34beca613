<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AccessText</name>
    <message>
        <source>%1 hours</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>No window</source>
        <translation>无窗口期</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>滞后 %1</translation>
    </message>
    <message>
        <source>%1 early</source>
        <translation>提前 %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Clear until %1</source>
        <translation>%1 之前畅通</translation>
    </message>
    <message>
        <source>Always clear</source>
        <translation>始终畅通</translation>
    </message>
    <message>
        <source>Clear from %1 until %2</source>
        <translation>%1 至 %2 畅通</translation>
    </message>
    <message>
        <source>Clear from %1</source>
        <translation>%1 起畅通</translation>
    </message>
    <message>
        <source>Nothing ever closes the route of %1.</source>
        <translation>%1 的吊运路径始终不会被封闭。</translation>
    </message>
    <message>
        <source>The route of %1 is never clear for long enough: %2 is in the way.</source>
        <translation>%1 的吊运路径没有足够长的畅通期：被 %2 阻挡。</translation>
    </message>
    <message>
        <source>%1 has to wait until %2, when task %3 takes away %4.</source>
        <translation>%1 须等到 %2，届时任务 %3 移除 %4。</translation>
    </message>
    <message>
        <source>%1 must be in before %2, when task %3 brings %4.</source>
        <translation>%1 须在 %2 之前就位，届时任务 %3 安装 %4。</translation>
    </message>
    <message>
        <source>Float: %1</source>
        <translation>浮时：%1</translation>
    </message>
</context>
<context>
    <name>AxisTiers</name>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>yyyy</source>
        <translation>yyyy年</translation>
    </message>
    <message>
        <source>ddd d</source>
        <translation>d ddd</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>MMM</source>
        <translation>M月</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>%1季</translation>
    </message>
</context>
<context>
    <name>BarDrag</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>ClashWording</name>
    <message>
        <source>1 finding</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>1 clash</source>
        <translation>1 处碰撞</translation>
    </message>
    <message>
        <source>%1 clashes</source>
        <translation>%1 处碰撞</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>硬碰撞</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>净距</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Two movers</source>
        <translation>运动物相撞</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>险碰</translation>
    </message>
    <message>
        <source>Work zone</source>
        <translation>作业区</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>超出作业范围</translation>
    </message>
    <message>
        <source>Over capacity</source>
        <translation>超载</translation>
    </message>
    <message>
        <source>Booked twice</source>
        <translation>重复占用</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>无支撑</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>逻辑关系</translation>
    </message>
    <message>
        <source>Removed early</source>
        <translation>过早拆除</translation>
    </message>
    <message>
        <source>Shut out</source>
        <translation>无法引入</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>疏散受阻</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>距离过远</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已审阅</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>%1 mm deep</source>
        <translation>深 %1 mm</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>%1 mm apart</source>
        <translation>相距 %1 mm</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>无问题</translation>
    </message>
    <message>
        <source>No clashes</source>
        <translation>无碰撞</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ConnectForm</name>
    <message>
        <source>&amp;Server</source>
        <translation>服务器(&amp;S)</translation>
    </message>
    <message>
        <source>db.example.org:5432, service=NAME, or a postgresql:// URL</source>
        <translation>db.example.org:5432、service=名称，或 postgresql:// URL</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>用户(&amp;U)</translation>
    </message>
    <message>
        <source>Your login on the server</source>
        <translation>您在服务器上的登录名</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>密码(&amp;P)</translation>
    </message>
    <message>
        <source>Never saved. Leave it empty to use your .pgpass file</source>
        <translation>不会保存。留空则使用 .pgpass 文件</translation>
    </message>
    <message>
        <source>&amp;Encryption</source>
        <translation>加密(&amp;E)</translation>
    </message>
    <message>
        <source>TLS if the server offers it</source>
        <translation>服务器支持时使用 TLS</translation>
    </message>
    <message>
        <source>Require TLS</source>
        <translation>必须使用 TLS</translation>
    </message>
    <message>
        <source>Require TLS, and check the certificate</source>
        <translation>必须使用 TLS，并验证证书</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Test and List Projects</source>
        <translation>测试并列出项目(&amp;T)</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>尚未测试。</translation>
    </message>
    <message>
        <source>The server&apos;s projects</source>
        <translation>服务器上的项目</translation>
    </message>
    <message>
        <source>Pro&amp;jects</source>
        <translation>项目(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>新名称(&amp;N)</translation>
    </message>
    <message>
        <source>Pick a project, or type its name</source>
        <translation>选择项目，或输入其名称</translation>
    </message>
    <message>
        <source>A name that the server does not have</source>
        <translation>服务器上尚未使用的名称</translation>
    </message>
    <message>
        <source>Name the server.</source>
        <translation>请填写服务器。</translation>
    </message>
    <message>
        <source>A URL must start with postgresql://</source>
        <translation>URL 必须以 postgresql:// 开头</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1 as %2, with TLS.</source>
        <translation>已以 %2 的身份连接到 PostgreSQL %1，使用 TLS。</translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1 as %2, without TLS.</source>
        <translation>已以 %2 的身份连接到 PostgreSQL %1，未使用 TLS。</translation>
    </message>
    <message>
        <source> It has no project that this login may open.</source>
        <translation>其中没有此登录名可打开的项目。</translation>
    </message>
    <message>
        <source>Connect to a Server</source>
        <translation>连接到服务器</translation>
    </message>
    <message>
        <source>Copy to a Server</source>
        <translation>复制到服务器</translation>
    </message>
    <message>
        <source>A team&apos;s project is a database on a PostgreSQL server.</source>
        <translation>团队项目是 PostgreSQL 服务器上的一个数据库。</translation>
    </message>
    <message>
        <source>Makes a new database with the whole project and its history. You will be its owner.</source>
        <translation>新建一个数据库，包含整个项目及其历史。您将是它的所有者。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Make an empty project if there is none</source>
        <translation>项目不存在时新建空项目(&amp;M)</translation>
    </message>
    <message>
        <source>Name the project.</source>
        <translation>请填写项目名称。</translation>
    </message>
</context>
<context>
    <name>EditingTools</name>
    <message>
        <source>Move Point &amp;to Point</source>
        <translation>点到点移动(&amp;T)</translation>
    </message>
    <message>
        <source>Click a point of the selection, then the point that it is to lie on</source>
        <translation>先单击所选构件上的一点，再单击它要到达的点</translation>
    </message>
    <message>
        <source>Project &amp;Information…</source>
        <translation>项目信息(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a &amp;Box…</source>
        <translation>添加长方体(&amp;B)…</translation>
    </message>
    <message>
        <source>Add a Box</source>
        <translation>添加长方体</translation>
    </message>
    <message>
        <source>Add a Cylinder…</source>
        <translation>添加圆柱体…</translation>
    </message>
    <message>
        <source>Add a Cylinder</source>
        <translation>添加圆柱体</translation>
    </message>
    <message>
        <source>Add a Sc&amp;affold…</source>
        <translation>添加脚手架(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a Scaffold</source>
        <translation>添加脚手架</translation>
    </message>
    <message>
        <source>Add a &amp;Fence…</source>
        <translation>添加围挡(&amp;F)…</translation>
    </message>
    <message>
        <source>Add a Fence</source>
        <translation>添加围挡</translation>
    </message>
    <message>
        <source>Add a Cabin…</source>
        <translation>添加活动板房…</translation>
    </message>
    <message>
        <source>Add a Cabin</source>
        <translation>添加活动板房</translation>
    </message>
    <message>
        <source>Add a Truc&amp;k…</source>
        <translation>添加卡车(&amp;K)…</translation>
    </message>
    <message>
        <source>Add a Truck</source>
        <translation>添加卡车</translation>
    </message>
    <message>
        <source>Add a Work &amp;Zone…</source>
        <translation>添加作业区(&amp;Z)…</translation>
    </message>
    <message>
        <source>Add a Work Zone</source>
        <translation>添加作业区</translation>
    </message>
    <message>
        <source>Place a M&amp;odel from a File…</source>
        <translation>从文件放置模型(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>EgressPointForm</name>
    <message>
        <source>Muster Point</source>
        <translation>集合点</translation>
    </message>
    <message>
        <source>Work Place</source>
        <translation>作业点</translation>
    </message>
    <message>
        <source>People gather here in an emergency.</source>
        <translation>紧急情况下人员在此集合。</translation>
    </message>
    <message>
        <source>People work here, and must be able to reach a muster point.</source>
        <translation>人员在此作业，且必须能够到达集合点。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>The next free number</source>
        <translation>下一个可用编号</translation>
    </message>
    <message>
        <source>&amp;Longest walk</source>
        <translation>最长步行距离(&amp;L)</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>&amp;In use</source>
        <translation>使用时间(&amp;I)</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>During the task chosen below</source>
        <translation>下方所选任务期间</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>During %1</source>
        <translation>%1 期间</translation>
    </message>
    <message>
        <source>Choose the task during which it is in use.</source>
        <translation>请选择使用该点的任务。</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
</context>
<context>
    <name>EgressTools</name>
    <message>
        <source>Egress</source>
        <translation>疏散</translation>
    </message>
    <message>
        <source>Find a &amp;Way on Foot</source>
        <translation>查找步行路线(&amp;W)</translation>
    </message>
    <message>
        <source>Find Way</source>
        <translation>查找路线</translation>
    </message>
    <message>
        <source>Pick two floors, and see the shortest way between them on each date</source>
        <translation>在地面上拾取两点，查看各日期两点间的最短路线</translation>
    </message>
    <message>
        <source>Wa&amp;lk the Way</source>
        <translation>沿路线行走(&amp;L)</translation>
    </message>
    <message>
        <source>Walk It</source>
        <translation>沿线行走</translation>
    </message>
    <message>
        <source>Clear the Wa&amp;y</source>
        <translation>清除路线(&amp;Y)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Add M&amp;uster Point</source>
        <translation>添加集合点(&amp;U)</translation>
    </message>
    <message>
        <source>Add Muster Point</source>
        <translation>添加集合点</translation>
    </message>
    <message>
        <source>Add W&amp;ork Place</source>
        <translation>添加作业点(&amp;O)</translation>
    </message>
    <message>
        <source>Add Work Place</source>
        <translation>添加作业点</translation>
    </message>
    <message>
        <source>Change Muster Point or Work Place…</source>
        <translation>修改集合点或作业点…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Remove Muster Point or Work Place</source>
        <translation>移除集合点或作业点</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>C&amp;heck Egress</source>
        <translation>检查疏散(&amp;H)</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Find the days on which a work place is cut off, or too far from a muster point</source>
        <translation>查找作业点疏散受阻或距集合点过远的日期</translation>
    </message>
    <message>
        <source>Add a muster point first.</source>
        <translation>请先添加集合点。</translation>
    </message>
    <message>
        <source>That is no floor. To see into a building, cut a section or hide its roof.</source>
        <translation>此处不是地面。要查看建筑内部，请剖切或隐藏屋顶。</translation>
    </message>
    <message>
        <source>Click the floor where the way ends.</source>
        <translation>单击路线终点处的地面。</translation>
    </message>
    <message>
        <source>Click the floor where the way starts.</source>
        <translation>单击路线起点处的地面。</translation>
    </message>
    <message>
        <source>Click the floor where people gather.</source>
        <translation>单击人员集合处的地面。</translation>
    </message>
    <message>
        <source>Click the floor where people work.</source>
        <translation>单击人员作业处的地面。</translation>
    </message>
</context>
<context>
    <name>ExportFiles</name>
    <message>
        <source>Export Finished</source>
        <translation>导出完成</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>No program is set up to open that kind of file</source>
        <translation>没有可打开此类文件的程序</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory to do that.</source>
        <translation>内存不足，无法完成此操作。</translation>
    </message>
    <message>
        <source>Gantry</source>
        <translation>Gantry</translation>
    </message>
</context>
<context>
    <name>FilmTools</name>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Export this view as a picture, or one for each week or month</source>
        <translation>将当前视图导出为图片，或每周、每月各导出一张</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>复制图片(&amp;Y)</translation>
    </message>
    <message>
        <source>Put this view on the clipboard</source>
        <translation>将当前视图复制到剪贴板</translation>
    </message>
    <message>
        <source>Export &amp;Video…</source>
        <translation>导出视频(&amp;V)…</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Export a film of the plant being built</source>
        <translation>导出厂区建造过程的视频</translation>
    </message>
    <message>
        <source>Camera Paths</source>
        <translation>相机路径</translation>
    </message>
    <message>
        <source>Camera &amp;Paths</source>
        <translation>相机路径(&amp;P)</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Test %1</source>
        <translation>检测 %1</translation>
    </message>
</context>
<context>
    <name>LegendWords</name>
    <message>
        <source>Work in progress</source>
        <translation>在建工程</translation>
    </message>
    <message>
        <source>Temporary works</source>
        <translation>临时工程</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>拆除</translation>
    </message>
    <message>
        <source>Later than baseline</source>
        <translation>晚于基线</translation>
    </message>
    <message>
        <source>Earlier than baseline</source>
        <translation>早于基线</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Finished plant</source>
        <translation>建成后的厂区</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 – nothing on site</source>
        <translation>%1 – 现场尚无构件</translation>
    </message>
</context>
<context>
    <name>LinkLists</name>
    <message>
        <source>Objects with no task</source>
        <translation>无任务的构件</translation>
    </message>
    <message>
        <source>They stand from the first day, so a lost link looks like finished work.</source>
        <translation>它们从第一天起就存在，因此丢失的关联看起来像已完工。</translation>
    </message>
    <message>
        <source>Tasks with no objects</source>
        <translation>无构件的任务</translation>
    </message>
    <message>
        <source>They show nothing in the model. Select objects, then link them to one.</source>
        <translation>它们在模型中没有任何显示。请选择构件，再关联到任务。</translation>
    </message>
    <message>
        <source>Rules that match nothing</source>
        <translation>无匹配的规则</translation>
    </message>
    <message>
        <source>A name or a property may have changed in the latest import.</source>
        <translation>名称或属性可能在最近一次导入中发生了变化。</translation>
    </message>
    <message>
        <source>Dropped tasks</source>
        <translation>已移除的任务</translation>
    </message>
    <message>
        <source>They are no longer in the schedule&apos;s file, and were kept for their objects.</source>
        <translation>它们已不在进度计划文件中，因仍有构件而保留。</translation>
    </message>
    <message>
        <source>Cranes and zones with no task</source>
        <translation>无任务的起重机和作业区</translation>
    </message>
    <message>
        <source>Such a crane is on site throughout, and no task claims such a zone.</source>
        <translation>这样的起重机始终在场，这样的作业区不属于任何任务。</translation>
    </message>
    <message>
        <source>Existing objects</source>
        <translation>既有构件</translation>
    </message>
    <message>
        <source>They are there before the work starts, and need no task.</source>
        <translation>它们在开工前已存在，不需要任务。</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>全部规则</translation>
    </message>
    <message>
        <source>Rules link again after every import. Links made by hand stay as they are.</source>
        <translation>每次导入后规则都会重新关联。手动建立的关联保持不变。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>上级</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>As</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The task&apos;s own</source>
        <translation>随任务</translation>
    </message>
</context>
<context>
    <name>MeasureFields</name>
    <message>
        <source>&amp;Length</source>
        <translation>长度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Diameter</source>
        <translation>直径(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Main Toolbar</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Viewing Toolbar</source>
        <translation>查看工具栏</translation>
    </message>
    <message>
        <source>Output Toolbar</source>
        <translation>输出工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的项目(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;amera Paths</source>
        <translation>相机路径(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Saved Vi&amp;ews</source>
        <translation>视点(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>批注(&amp;N)</translation>
    </message>
    <message>
        <source>Sce&amp;ne</source>
        <translation>场景(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Wal&amp;k</source>
        <translation>漫游(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Schedule</source>
        <translation>进度计划(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间轴(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Links</source>
        <translation>关联(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Clashes</source>
        <translation>碰撞(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rehearse</source>
        <translation>预演(&amp;R)</translation>
    </message>
    <message>
        <source>Te&amp;am</source>
        <translation>团队(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ObjectForms</name>
    <message>
        <source>M&amp;ore…</source>
        <translation>更多(&amp;O)…</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Copies %1. Counts include the original.</source>
        <translation>复制 %1。数量包含原件。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>In a grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>In a circle</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>数量(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Step, m</source>
        <translation>步距，m(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;ounts</source>
        <translation>数量(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;pacing, m</source>
        <translation>间距，m(&amp;P)</translation>
    </message>
    <message>
        <source>Ce&amp;ntre, m</source>
        <translation>圆心，m(&amp;N)</translation>
    </message>
    <message>
        <source>An&amp;gle</source>
        <translation>角度(&amp;G)</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>&amp;Turn the copies</source>
        <translation>旋转副本(&amp;T)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>A refresh of its model keeps the name.</source>
        <translation>刷新其模型后仍保留此名称。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>The name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>A refresh of the model keeps the names.</source>
        <translation>刷新模型后仍保留这些名称。</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Their group, “%1”</source>
        <translation>所在的组“%1”</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>命名规则(&amp;P)</translation>
    </message>
    <message>
        <source>{###} is the number, {name} the old name, and any other word in braces that property.</source>
        <translation>{###} 为编号，{name} 为原名称，花括号中的其他词为同名属性。</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>起始编号(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>顺序(&amp;O)</translation>
    </message>
    <message>
        <source>As in the tree</source>
        <translation>按模型树顺序</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>自西向东</translation>
    </message>
    <message>
        <source>South to north</source>
        <translation>自南向北</translation>
    </message>
    <message>
        <source>Upward</source>
        <translation>自下而上</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colours %1. Work in progress still shows in the colour of its state.</source>
        <translation>为 %1 着色。施工中的构件仍以其状态颜色显示。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>颜色(&amp;C)</translation>
    </message>
    <message>
        <source>As it is, or such as #e8892b</source>
        <translation>保持不变，或如 #e8892b</translation>
    </message>
    <message>
        <source>O&amp;pacity</source>
        <translation>不透明度(&amp;P)</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Write a colour such as #e8892b or orange.</source>
        <translation>请输入颜色，如 #e8892b 或 orange。</translation>
    </message>
    <message>
        <source>Resize Equipment</source>
        <translation>调整设施尺寸</translation>
    </message>
    <message>
        <source>Makes %1 afresh in the same place, with the same links.</source>
        <translation>在原位重新生成 %1，关联保持不变。</translation>
    </message>
</context>
<context>
    <name>ObjectTree</name>
    <message>
        <source>%1 … %2</source>
        <translation>%1 … %2</translation>
    </message>
    <message>
        <source>Hidden in the view</source>
        <translation>已在视图中隐藏</translation>
    </message>
    <message>
        <source>Not there on the date shown</source>
        <translation>在当前日期不存在</translation>
    </message>
</context>
<context>
    <name>PanelWording</name>
    <message>
        <source>Clashes</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>&amp;Find Clashes</source>
        <translation>查找碰撞(&amp;F)</translation>
    </message>
    <message>
        <source>Run the chosen clash test</source>
        <translation>运行所选碰撞检测</translation>
    </message>
    <message>
        <source>&amp;New Test…</source>
        <translation>新建检测(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Edit or Rename Test…</source>
        <translation>编辑或重命名检测(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete Test</source>
        <translation>删除检测(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save as Test…</source>
        <translation>保存为检测(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Cancel Run</source>
        <translation>取消运行(&amp;C)</translation>
    </message>
    <message>
        <source>Looking for clashes. You can go on working.</source>
        <translation>正在查找碰撞，可继续其他工作。</translation>
    </message>
    <message>
        <source>No clashes. To find near misses too, give a test a clearance.</source>
        <translation>无碰撞。如需同时查找净距不足，请为检测设置净距。</translation>
    </message>
    <message>
        <source>Check every object against every other, on every date. This changes nothing in the project.</source>
        <translation>在所有日期上检查全部构件之间的碰撞。此操作不会更改项目。</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>预演</translation>
    </message>
    <message>
        <source>&amp;Rehearse</source>
        <translation>预演(&amp;R)</translation>
    </message>
    <message>
        <source>Move every load and crane through the build, and check the sequence</source>
        <translation>模拟全部吊物和起重机的运动，并检查施工顺序</translation>
    </message>
    <message>
        <source>&amp;New Rehearsal…</source>
        <translation>新建预演(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Edit or Rename Rehearsal…</source>
        <translation>编辑或重命名预演(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete Rehearsal</source>
        <translation>删除预演(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;ave Rehearsal…</source>
        <translation>保存预演(&amp;A)…</translation>
    </message>
    <message>
        <source>Cancel Rehearsal</source>
        <translation>取消预演</translation>
    </message>
    <message>
        <source>Rehearsing. You can go on working.</source>
        <translation>正在预演，可继续其他工作。</translation>
    </message>
    <message>
        <source>No collisions, and no faults of cranes or sequence. To find near misses too, give a rehearsal a clearance.</source>
        <translation>无碰撞，起重机和施工顺序也无问题。如需同时查找险碰，请为预演设置净距。</translation>
    </message>
    <message>
        <source>Move every load and crane through the build, and check the sequence. This changes nothing in the project.</source>
        <translation>模拟全部吊物和起重机的运动，并检查施工顺序。此操作不会更改项目。</translation>
    </message>
</context>
<context>
    <name>PathForms</name>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>Run evenly between two dates</source>
        <translation>在两个日期之间匀速推进</translation>
    </message>
    <message>
        <source>Stay on %1</source>
        <translation>停留在 %1</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>开始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>结束(&amp;U)</translation>
    </message>
    <message>
        <source>The last date is before the first.</source>
        <translation>结束日期早于开始日期。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>上移(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>下移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>视点(&amp;V)</translation>
    </message>
    <message>
        <source>Path Through Saved Views</source>
        <translation>经过视点的路径</translation>
    </message>
    <message>
        <source>The camera flies smoothly through the ticked views, from the top down.</source>
        <translation>相机自上而下依次平滑飞过勾选的视点。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>&amp;Time between views</source>
        <translation>视点间隔(&amp;T)</translation>
    </message>
    <message>
        <source>The views’ own</source>
        <translation>各视点自己的日期</translation>
    </message>
    <message>
        <source>Tick at least two views.</source>
        <translation>请至少勾选两个视点。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>The camera starts where it is now, and circles what it looks at. A negative angle goes clockwise.</source>
        <translation>相机从当前位置出发，环绕其注视点。角度为负时按顺时针方向。</translation>
    </message>
    <message>
        <source>&amp;Angle</source>
        <translation>角度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>时长(&amp;L)</translation>
    </message>
    <message>
        <source>Slow Down</source>
        <translation>放慢</translation>
    </message>
    <message>
        <source>Gives a lift, or any other period, some seconds of its own in “%1”. What follows comes that much later.</source>
        <translation>在“%1”中为一次吊装或其他时段单独留出若干秒，其后的内容相应顺延。</translation>
    </message>
    <message>
        <source>F&amp;or</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>Another period</source>
        <translation>其他时段</translation>
    </message>
    <message>
        <source>&amp;Watch it from where the camera is now</source>
        <translation>从相机当前位置观看(&amp;W)</translation>
    </message>
    <message>
        <source>Camera Path</source>
        <translation>相机路径</translation>
    </message>
    <message>
        <source>A new length spreads out the keys of “%1”, or draws them in.</source>
        <translation>更改时长将按比例拉伸或压缩“%1”的关键帧。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>运动方式(&amp;M)</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Straight from key to key</source>
        <translation>关键帧之间走直线</translation>
    </message>
    <message>
        <source>The keys’ own</source>
        <translation>各关键帧自己的日期</translation>
    </message>
    <message>
        <source>A camera path needs a name.</source>
        <translation>相机路径需要名称。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Opens Gantry&apos;s window, to play a plant&apos;s build and walk through it.</source>
        <translation>打开 Gantry 窗口，播放厂区的建造过程并在其中漫游。</translation>
    </message>
    <message>
        <source>A .gantry file or a postgresql:// URL. Without one, the start page.</source>
        <translation>.gantry 文件或 postgresql:// URL。省略则显示起始页。</translation>
    </message>
    <message>
        <source>Open the demo plant, generating it on first use.</source>
        <translation>打开示例厂区，首次使用时生成。</translation>
    </message>
    <message>
        <source>Exit once the project is on screen, for timing.</source>
        <translation>项目显示后立即退出，用于计时。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>there is no display to open a window on (%1). Without one, use &apos;gantry picture&apos; and &apos;gantry report&apos;.</source>
        <translation>没有可用于打开窗口的显示器（%1）。此时请使用“gantry picture”和“gantry report”。</translation>
    </message>
    <message>
        <source>the 3D view needs OpenGL 3.3</source>
        <translation>三维视图需要 OpenGL 3.3</translation>
    </message>
    <message>
        <source>give one project at most</source>
        <translation>最多指定一个项目</translation>
    </message>
    <message>
        <source>there is no project to show</source>
        <translation>没有可显示的项目</translation>
    </message>
</context>
<context>
    <name>RoamForms</name>
    <message>
        <source>“%1” is not a height in metres.</source>
        <translation>“%1”不是以米为单位的高度。</translation>
    </message>
    <message>
        <source>Mark Doors</source>
        <translation>标记门</translation>
    </message>
    <message>
        <source>A door lets a walker through, and is still solid to clash tests.</source>
        <translation>门允许行走者通过，但在碰撞检测中仍为实体。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>构件(&amp;O)</translation>
    </message>
    <message>
        <source>A filter, such as name=*door*</source>
        <translation>筛选条件，如 name=*door*</translation>
    </message>
    <message>
        <source>The selection, or type a filter such as name=*door*</source>
        <translation>所选构件，或输入筛选条件，如 name=*door*</translation>
    </message>
    <message>
        <source>%1. Doors among them: %2.</source>
        <translation>%1。其中的门：%2。</translation>
    </message>
    <message>
        <source>&amp;Make them</source>
        <translation>设为(&amp;M)</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Solid again</source>
        <translation>恢复为实体</translation>
    </message>
    <message>
        <source>That picks no object.</source>
        <translation>未选中任何构件。</translation>
    </message>
    <message>
        <source>Change Elevator</source>
        <translation>修改电梯</translation>
    </message>
    <message>
        <source>Make Elevator</source>
        <translation>创建电梯</translation>
    </message>
    <message>
        <source>A car of %1, which a walker can call and ride.</source>
        <translation>由 %1 组成的轿厢，行走者可呼叫并乘坐。</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>&amp;Stops</source>
        <translation>停靠层(&amp;S)</translation>
    </message>
    <message>
        <source>Such as 0, 4, 8</source>
        <translation>如 0, 4, 8</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速度(&amp;P)</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>The car has no floor at the first of these, which must be where it is modelled.</source>
        <translation>轿厢在第一个高度处没有地板，该高度必须是其建模位置。</translation>
    </message>
    <message>
        <source>Heights of the car’s floor in metres, starting with the one where it is modelled.</source>
        <translation>轿厢地板的各停靠高度（米），第一个为其建模位置。</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Elevators</source>
        <translation>电梯</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>轿厢</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>停靠层</translation>
    </message>
    <message>
        <source>Select the objects of a car, then choose Walk › Make Elevator.</source>
        <translation>选择轿厢的构件，然后选择“漫游 › 创建电梯”。</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>修改(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Select Car</source>
        <translation>选择轿厢(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>RuleForm</name>
    <message>
        <source>Edit Rule</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Link by Rule</source>
        <translation>按规则关联</translation>
    </message>
    <message>
        <source>Links the objects whose names match to %1. The pattern comes from the schedule&apos;s objects column, which replaces it at the next import.</source>
        <translation>将名称匹配的构件关联到 %1。该模式来自进度计划的构件列，下次导入时会被替换。</translation>
    </message>
    <message>
        <source>Links each object to the tasks that every key matches. The rule is kept, and also links what is imported later.</source>
        <translation>将每个构件关联到满足全部条件的任务。规则会被保留，并同样用于以后导入的内容。</translation>
    </message>
    <message>
        <source>Save Rule</source>
        <translation>保存规则</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>匹配(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Only</source>
        <translation>仅限(&amp;O)</translation>
    </message>
    <message>
        <source>All objects, or a filter such as class=IfcWall* or set=Steel</source>
        <translation>全部构件，或输入筛选条件，如 class=IfcWall* 或 set=Steel</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The rule was changed while its form was open. Open it again.</source>
        <translation>对话框打开期间该规则已被修改。请重新打开。</translation>
    </message>
</context>
<context>
    <name>ScheduleCaptions</name>
    <message>
        <source>Before the start</source>
        <translation>开工前</translation>
    </message>
    <message>
        <source>After the finish</source>
        <translation>完工后</translation>
    </message>
    <message>
        <source>Week %1 of %2</source>
        <translation>第 %1 周，共 %2 周</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>SetForm</name>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Words, or a filter such as model=site and level&gt;2</source>
        <translation>关键词，或筛选条件，如 model=site and level&gt;2</translation>
    </message>
    <message>
        <source>It finds %1.</source>
        <translation>找到 %1。</translation>
    </message>
    <message>
        <source>Rename Set</source>
        <translation>重命名集合</translation>
    </message>
    <message>
        <source>Save Selection as Set</source>
        <translation>将所选构件保存为集合</translation>
    </message>
    <message>
        <source>Search Set</source>
        <translation>搜索集合</translation>
    </message>
    <message>
        <source>A search set holds whatever its search finds, also after later imports and edits.</source>
        <translation>搜索集合包含其搜索到的全部构件，并随以后的导入和编辑而更新。</translation>
    </message>
    <message>
        <source>A fixed set of %1. Any filter can name it as set=NAME.</source>
        <translation>包含 %1的固定集合。任何筛选条件都可用 set=名称 引用它。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Type what to search for.</source>
        <translation>请输入搜索内容。</translation>
    </message>
    <message>
        <source>No fixed set holds any of the selection</source>
        <translation>没有固定集合包含所选构件</translation>
    </message>
    <message>
        <source>Add to Set</source>
        <translation>添加到集合</translation>
    </message>
    <message>
        <source>Remove from Set</source>
        <translation>从集合中移除</translation>
    </message>
    <message>
        <source>Adds %1 to a fixed set.</source>
        <translation>将 %1添加到固定集合。</translation>
    </message>
    <message>
        <source>Takes %1 out of a fixed set.</source>
        <translation>将 %1从固定集合中移除。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>集合(&amp;S)</translation>
    </message>
</context>
<context>
    <name>SetTools</name>
    <message>
        <source>&amp;Save Selection as Set…</source>
        <translation>将所选构件保存为集合(&amp;S)…</translation>
    </message>
    <message>
        <source>New Searc&amp;h Set…</source>
        <translation>新建搜索集合(&amp;H)…</translation>
    </message>
    <message>
        <source>Add Se&amp;lection to Set…</source>
        <translation>将所选构件添加到集合(&amp;L)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve Selection from Set…</source>
        <translation>从集合中移除所选构件(&amp;V)…</translation>
    </message>
    <message>
        <source>Rename or Ed&amp;it Set…</source>
        <translation>重命名或编辑集合(&amp;I)…</translation>
    </message>
    <message>
        <source>Dele&amp;te Set</source>
        <translation>删除集合(&amp;T)</translation>
    </message>
    <message>
        <source>Delete the picked sets. Their objects stay.</source>
        <translation>删除选中的集合，其构件保留。</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>集合</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>That changed nothing</source>
        <translation>未产生任何更改</translation>
    </message>
    <message>
        <source>Saving the change</source>
        <translation>正在保存更改</translation>
    </message>
</context>
<context>
    <name>StudioWords</name>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
</context>
<context>
    <name>TaskTree</name>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source> (local)</source>
        <translation>（本地）</translation>
    </message>
    <message>
        <source> (dropped)</source>
        <translation>（已移除）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>1 working hour</source>
        <translation>1 个工时</translation>
    </message>
    <message>
        <source>1 working day</source>
        <translation>1 个工作日</translation>
    </message>
    <message>
        <source>%1 working hours</source>
        <translation>%1 个工时</translation>
    </message>
    <message>
        <source>%1 working days</source>
        <translation>%1 个工作日</translation>
    </message>
    <message>
        <source>Actual: %1</source>
        <translation>实际：%1</translation>
    </message>
    <message>
        <source>Started on %1</source>
        <translation>已于 %1 开始</translation>
    </message>
    <message>
        <source>%1% complete</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>Can slip %1 without delaying the finish</source>
        <translation>可推迟 %1而不影响完工</translation>
    </message>
    <message>
        <source>Critical: any slip delays the finish</source>
        <translation>关键任务：任何推迟都会延误完工</translation>
    </message>
    <message>
        <source>Critical, and already %1 short</source>
        <translation>关键任务，且已差 %1</translation>
    </message>
    <message>
        <source>No float, as %1</source>
        <translation>无浮时，因为%1</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>滞后 %1</translation>
    </message>
    <message>
        <source>%1 early</source>
        <translation>提前 %1</translation>
    </message>
    <message>
        <source>Baseline: %1, so %2</source>
        <translation>基线：%1，%2</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>按期</translation>
    </message>
    <message>
        <source>Moved in Gantry, from %1</source>
        <translation>已在 Gantry 中移动，原为 %1</translation>
    </message>
    <message>
        <source>Added in Gantry; imports leave it alone</source>
        <translation>在 Gantry 中添加，导入不会改动它</translation>
    </message>
    <message>
        <source>No longer in the schedule&apos;s file; kept for its objects</source>
        <translation>已不在进度计划文件中，因仍有构件而保留</translation>
    </message>
    <message>
        <source>After %1, which its dates break</source>
        <translation>紧前：%1（当前日期违反此关系）</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>紧前：%1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>工期</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成率</translation>
    </message>
    <message>
        <source>Late by</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮时</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Working days that a task can slip without delaying the finish</source>
        <translation>任务在不延误完工的前提下可推迟的工作日数</translation>
    </message>
    <message>
        <source>Working days by which a task finishes after its baseline</source>
        <translation>任务晚于基线完成的工作日数</translation>
    </message>
    <message>
        <source>Drag to set the date. Turn the wheel to zoom. Right-click for scales and columns.</source>
        <translation>拖动以设置日期，滚动滚轮以缩放，右击可选择时间刻度和列。</translation>
    </message>
</context>
<context>
    <name>TaskWording</name>
    <message>
        <source>No other task moves.</source>
        <translation>其他任务不变。</translation>
    </message>
    <message>
        <source>No task moves.</source>
        <translation>没有任务移动。</translation>
    </message>
    <message>
        <source>It moves %1 with it.</source>
        <translation>带动 %1。</translation>
    </message>
    <message>
        <source>It moves %1.</source>
        <translation>将移动 %1。</translation>
    </message>
    <message>
        <source>The finish stays %1.</source>
        <translation>完工日期仍为 %1。</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>The finish is %1 later, on %2.</source>
        <translation>完工推迟 %1，为 %2。</translation>
    </message>
    <message>
        <source>The finish is %1 earlier, on %2.</source>
        <translation>完工提前 %1，为 %2。</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>TimeScale</name>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>yyyy</source>
        <translation>yyyy年</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
</context>
<context>
    <name>WalkerForm</name>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>Highest &amp;step</source>
        <translation>最大台阶高度(&amp;S)</translation>
    </message>
    <message>
        <source>Walking s&amp;peed</source>
        <translation>行走速度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Flying speed</source>
        <translation>飞行速度(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Minimum distance W</source>
        <translation>最小距离 W(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Deflection step</source>
        <translation>偏转步长(&amp;D)</translation>
    </message>
    <message>
        <source>Walker Settings</source>
        <translation>行走者设置</translation>
    </message>
    <message>
        <source>The body that walks, and what it does at a wall. These are kept for all projects.</source>
        <translation>行走者的体型及其遇墙时的行为。这些设置适用于所有项目。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>&amp;At a wall</source>
        <translation>遇墙时(&amp;A)</translation>
    </message>
    <message>
        <source>Slide along it</source>
        <translation>沿墙滑行</translation>
    </message>
    <message>
        <source>Stop at the minimum distance</source>
        <translation>在最小距离处停止</translation>
    </message>
    <message>
        <source>Deflect clockwise</source>
        <translation>顺时针偏转</translation>
    </message>
    <message>
        <source>W is also how near a flying camera comes to anything.</source>
        <translation>W 也是飞行相机与任何物体的最近距离。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>1 object</source>
        <translation>1 个构件</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个构件</translation>
    </message>
    <message>
        <source>1 task</source>
        <translation>1 项任务</translation>
    </message>
    <message>
        <source>%1 tasks</source>
        <translation>%1 项任务</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 day</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1, %2, %3 m</source>
        <translation>%1, %2, %3 m</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>拆除</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>临时</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Being built</source>
        <translation>建造中</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>已就位</translation>
    </message>
    <message>
        <source>Being removed</source>
        <translation>拆除中</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>（未命名）</translation>
    </message>
</context>
<context>
    <name>gantry::AccessPanel</name>
    <message>
        <source>Show What &amp;Closes the Way</source>
        <translation>显示封闭路径的构件(&amp;C)</translation>
    </message>
    <message>
        <source>Show What Closes It</source>
        <translation>显示封闭构件</translation>
    </message>
    <message>
        <source>Go to when the chosen load&apos;s way is shut, and select what shuts it</source>
        <translation>转到所选吊物的路径被封闭的时刻，并选中封闭它的构件</translation>
    </message>
    <message>
        <source>Access windows</source>
        <translation>引入窗口期</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>吊物</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮时</translation>
    </message>
    <message>
        <source>Must move</source>
        <translation>吊运时限</translation>
    </message>
    <message>
        <source>Because of</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1, closed by %2</source>
        <translation>%1，由 %2 封闭</translation>
    </message>
    <message>
        <source>Access windows are turned off.</source>
        <translation>引入窗口期已关闭。</translation>
    </message>
    <message>
        <source>Finding when each route is clear…</source>
        <translation>正在计算各吊运路径的畅通期…</translation>
    </message>
    <message>
        <source>This lists until when each load can get in. Select a load and give it a route first.</source>
        <translation>此处列出各吊物最晚何时可以引入。请先选择吊物并为其指定吊运路径。</translation>
    </message>
    <message>
        <source>Catching up with the latest change…</source>
        <translation>正在按最新更改重新计算…</translation>
    </message>
    <message>
        <source>Float is how much later a load can move before something closes its route.</source>
        <translation>浮时是吊物在其路径被封闭之前还能推迟的时间。</translation>
    </message>
    <message>
        <source>&amp;Access Windows</source>
        <translation>引入窗口期(&amp;A)</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>引入</translation>
    </message>
    <message>
        <source>List until when each load can get in, least float first</source>
        <translation>列出各吊物最晚何时可以引入，浮时最少的在前</translation>
    </message>
    <message>
        <source>Keep Access Windows &amp;Up to Date</source>
        <translation>自动更新引入窗口期(&amp;U)</translation>
    </message>
    <message>
        <source>Work them out after every change, and draw them on the chart</source>
        <translation>每次更改后重新计算，并绘制在甘特图上</translation>
    </message>
</context>
<context>
    <name>gantry::ChartCommands</name>
    <message>
        <source>E&amp;xpand All</source>
        <translation>全部展开(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;ollapse All</source>
        <translation>全部折叠(&amp;O)</translation>
    </message>
    <message>
        <source>Show on the &amp;Chart</source>
        <translation>甘特图显示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Critical Path</source>
        <translation>关键路径(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dependencies</source>
        <translation>逻辑关系(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Baseline Bars</source>
        <translation>基线横道(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Actual Bars</source>
        <translation>实际横道(&amp;A)</translation>
    </message>
    <message>
        <source>Colu&amp;mns</source>
        <translation>列(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom in on the dates, as Ctrl and the wheel do</source>
        <translation>放大时间轴，也可按住 Ctrl 滚动滚轮</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Zoom To</source>
        <translation>时间刻度(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Years</source>
        <translation>年(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Months</source>
        <translation>月(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Weeks</source>
        <translation>周(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Days</source>
        <translation>日(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hours</source>
        <translation>小时(&amp;H)</translation>
    </message>
    <message>
        <source>Show All Da&amp;tes</source>
        <translation>显示全部日期(&amp;T)</translation>
    </message>
</context>
<context>
    <name>gantry::ChartEditor</name>
    <message>
        <source>Radius (m)</source>
        <translation>半径（m）</translation>
    </message>
    <message>
        <source>Capacity (t)</source>
        <translation>起重量（t）</translation>
    </message>
    <message>
        <source>From &amp;File…</source>
        <translation>从文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Typ&amp;ical</source>
        <translation>典型值(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete Rows</source>
        <translation>删除行(&amp;D)</translation>
    </message>
    <message>
        <source>Row %1 of the load chart needs two numbers.</source>
        <translation>起重性能表第 %1 行需要两个数值。</translation>
    </message>
    <message>
        <source>Row %1 of the load chart: %2.</source>
        <translation>起重性能表第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Open a Load Chart</source>
        <translation>打开起重性能表</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>gantry::ClashPanel</name>
    <message>
        <source>Saved test</source>
        <translation>已保存的检测</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>按构件</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>按楼层</translation>
    </message>
    <message>
        <source>By task</source>
        <translation>按任务</translation>
    </message>
    <message>
        <source>Which rows to list</source>
        <translation>要列出的行</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>未关闭</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this test, with its findings and comments</source>
        <translation>删除此检测及其问题和评论</translation>
    </message>
    <message>
        <source>Keep this result in the project, to review it and run it again</source>
        <translation>将此结果保存到项目中，以便审阅和再次运行</translation>
    </message>
    <message>
        <source>A saved test keeps its findings, with their status and comments.</source>
        <translation>已保存的检测会保留其问题及状态和评论。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Export &amp;Report…</source>
        <translation>导出报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Export &amp;BCF…</source>
        <translation>导出 BCF(&amp;B)…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Export these findings as a report or as BCF, or import the replies</source>
        <translation>将这些问题导出为报告或 BCF，或导入回复</translation>
    </message>
    <message>
        <source>Everything (not saved)</source>
        <translation>全部（未保存）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>From an earlier run, so it may be out of date.  %1</source>
        <translation>来自先前的运行，可能已过期。  %1</translation>
    </message>
    <message>
        <source>Out of date: run it again.  %1</source>
        <translation>已过期，请重新运行。  %1</translation>
    </message>
    <message>
        <source>%1.  Note: %2</source>
        <translation>%1。  注意：%2</translation>
    </message>
    <message>
        <source>No row has this status. Choose Any status to list them all.</source>
        <translation>没有此状态的行。选择“任意状态”可列出全部。</translation>
    </message>
    <message>
        <source>There is nothing to check yet. Import a model.</source>
        <translation>尚无可检查的内容。请导入模型。</translation>
    </message>
    <message>
        <source>The last run found nothing, but the project has changed since.</source>
        <translation>上次运行未发现问题，但此后项目已更改。</translation>
    </message>
    <message>
        <source>Check the test: %1.</source>
        <translation>请核对检测设置：%1。</translation>
    </message>
    <message>
        <source>This test holds no findings. Run it to check the project as it is now.</source>
        <translation>此检测中没有问题。运行它以检查当前项目。</translation>
    </message>
    <message>
        <source>A review is kept with its test, so this result must be saved first.</source>
        <translation>审阅意见随检测保存，因此须先保存此结果。</translation>
    </message>
    <message>
        <source>Mark as %1</source>
        <translation>标记为%1</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>选择 %1</translation>
    </message>
</context>
<context>
    <name>gantry::ClashSession</name>
    <message>
        <source>A saved test follows the current dates. Play by current dates, or choose the test that is not saved.</source>
        <translation>已保存的检测使用当前日期。请按当前日期播放，或选择未保存的检测。</translation>
    </message>
    <message>
        <source>The test changed while it ran, so its result was dropped</source>
        <translation>检测在运行期间被更改，结果已丢弃</translation>
    </message>
    <message>
        <source>Saving the findings</source>
        <translation>正在保存问题</translation>
    </message>
    <message>
        <source>Saving the test</source>
        <translation>正在保存检测</translation>
    </message>
    <message>
        <source>Deleting the test</source>
        <translation>正在删除检测</translation>
    </message>
    <message>
        <source>Deleted the test %1. Undo brings it back.</source>
        <translation>已删除检测 %1。撤销可恢复。</translation>
    </message>
    <message>
        <source>Saving the review</source>
        <translation>正在保存审阅意见</translation>
    </message>
</context>
<context>
    <name>gantry::ClashSpotlight</name>
    <message>
        <source>Back to Normal View (Esc)</source>
        <translation>返回普通视图 (Esc)</translation>
    </message>
    <message>
        <source>one hides the other</source>
        <translation>两者相互遮挡</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（已删除）</translation>
    </message>
</context>
<context>
    <name>gantry::ClashTable</name>
    <message>
        <source>%1  (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>开工时</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>完工时</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Object A</source>
        <translation>构件 A</translation>
    </message>
    <message>
        <source>Object B</source>
        <translation>构件 B</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Depth or gap</source>
        <translation>深度或间距</translation>
    </message>
    <message>
        <source>From</source>
        <translation>自</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>负责人</translation>
    </message>
</context>
<context>
    <name>gantry::ColourKeyCard</name>
    <message>
        <source>&amp;Colour by Property</source>
        <translation>按属性着色(&amp;C)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Colour objects by a property, their model or their task</source>
        <translation>按属性、所属模型或任务为构件着色</translation>
    </message>
    <message>
        <source>Property to colour by</source>
        <translation>着色属性</translation>
    </message>
    <message>
        <source>The property to colour by. Type a part of its name to find it</source>
        <translation>用于着色的属性。输入名称的一部分即可查找</translation>
    </message>
    <message>
        <source>Back to the usual colours</source>
        <translation>恢复常规颜色</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>颜色图例</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>其他值</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>%1
Click to select</source>
        <translation>%1
单击以选择</translation>
    </message>
</context>
<context>
    <name>gantry::ColumnTable</name>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>表格的前几行</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>“%1”列的内容</translation>
    </message>
</context>
<context>
    <name>gantry::CommandFinder</name>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>What do you want to do?</source>
        <translation>您想做什么？</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>没有包含这些词的命令。</translation>
    </message>
</context>
<context>
    <name>gantry::ConnectionBadge</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Connection lost. Trying again…</source>
        <translation>连接已断开，正在重试…</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be read. Trying again…</source>
        <translation>无法读取项目文件，正在重试…</translation>
    </message>
    <message>
        <source>Connected as %1 (%2)</source>
        <translation>已以 %1（%2）的身份连接</translation>
    </message>
    <message>
        <source>Changes are saved as you make them</source>
        <translation>更改会随时保存</translation>
    </message>
</context>
<context>
    <name>gantry::CraneCommands</name>
    <message>
        <source>Add &amp;Crane…</source>
        <translation>添加起重机(&amp;C)…</translation>
    </message>
    <message>
        <source>Add a tower, crawler or polar crane</source>
        <translation>添加塔式、履带式或环形起重机</translation>
    </message>
    <message>
        <source>C&amp;hange Crane…</source>
        <translation>修改起重机(&amp;H)…</translation>
    </message>
    <message>
        <source>Change a crane&apos;s place, dimensions or load chart</source>
        <translation>修改起重机的位置、尺寸或起重性能表</translation>
    </message>
    <message>
        <source>Remo&amp;ve Crane…</source>
        <translation>移除起重机(&amp;V)…</translation>
    </message>
    <message>
        <source>Crane %1</source>
        <translation>起重机 %1</translation>
    </message>
    <message>
        <source>Change Crane</source>
        <translation>修改起重机</translation>
    </message>
    <message>
        <source>Choose the crane here, or click on it in the view first.</source>
        <translation>在此选择起重机，或先在视图中单击它。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Remove Crane</source>
        <translation>移除起重机</translation>
    </message>
    <message>
        <source>Its lifts stay, as routes with no crane.</source>
        <translation>其吊装作业将保留，成为无起重机的吊运路径。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>&amp;Crane</source>
        <translation>起重机(&amp;C)</translation>
    </message>
</context>
<context>
    <name>gantry::CraneForm</name>
    <message>
        <source>Change Crane</source>
        <translation>修改起重机</translation>
    </message>
    <message>
        <source>Add Crane</source>
        <translation>添加起重机</translation>
    </message>
    <message>
        <source>The view shows the crane as you describe it.</source>
        <translation>视图随输入即时显示起重机。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔式</translation>
    </message>
    <message>
        <source>Crawler</source>
        <translation>履带式</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>&amp;Base X, Y, Z (m)</source>
        <translation>基座 X、Y、Z（m）(&amp;B)</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Anticlockwise from X, seen from above</source>
        <translation>俯视时自 X 轴起逆时针</translation>
    </message>
    <message>
        <source>Jib &amp;height</source>
        <translation>起重臂高度(&amp;H)</translation>
    </message>
    <message>
        <source>Jib &amp;reach</source>
        <translation>起重臂幅度(&amp;R)</translation>
    </message>
    <message>
        <source>Mast &amp;width</source>
        <translation>塔身宽度(&amp;W)</translation>
    </message>
    <message>
        <source>Boom foot &amp;height</source>
        <translation>臂根高度(&amp;H)</translation>
    </message>
    <message>
        <source>Boom &amp;length</source>
        <translation>主臂长度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Width over tracks</source>
        <translation>履带总宽(&amp;W)</translation>
    </message>
    <message>
        <source>Rail &amp;height</source>
        <translation>轨道高度(&amp;H)</translation>
    </message>
    <message>
        <source>Rail &amp;radius</source>
        <translation>轨道半径(&amp;R)</translation>
    </message>
    <message>
        <source>Bridge &amp;width</source>
        <translation>桥架宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Parked heading</source>
        <translation>停放朝向(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tail radius</source>
        <translation>尾部回转半径(&amp;T)</translation>
    </message>
    <message>
        <source>L&amp;east radius</source>
        <translation>最小半径(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;On site</source>
        <translation>在场时间(&amp;O)</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Load &amp;chart</source>
        <translation>起重性能表(&amp;C)</translation>
    </message>
    <message>
        <source>It works from %1 to %2 m.</source>
        <translation>工作半径为 %1 至 %2 m。</translation>
    </message>
    <message>
        <source>It cannot lift “%1”: %2</source>
        <translation>无法吊装“%1”：%2</translation>
    </message>
    <message>
        <source>None of its lifts is out of reach or known to be over capacity.</source>
        <translation>其吊装作业均未超出作业范围，也无已知超载。</translation>
    </message>
    <message>
        <source>This chart is only typical: type or open the maker&apos;s.</source>
        <translation>此表仅为典型值：请输入或打开制造商的性能表。</translation>
    </message>
</context>
<context>
    <name>gantry::DifferenceList</name>
    <message>
        <source>task added</source>
        <translation>新增任务</translation>
    </message>
    <message>
        <source>task removed</source>
        <translation>删除任务</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>name and path</source>
        <translation>名称和路径</translation>
    </message>
    <message>
        <source>name and place</source>
        <translation>名称和位置</translation>
    </message>
    <message>
        <source>shape and place</source>
        <translation>形状和位置</translation>
    </message>
    <message>
        <source>name and a joint move</source>
        <translation>名称和整体移动</translation>
    </message>
    <message>
        <source>name and nearness</source>
        <translation>名称和距离</translation>
    </message>
    <message>
        <source>name alone</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>known by %1</source>
        <translation>按%1识别</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Object or task</source>
        <translation>构件或任务</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>gantry::EditCommands</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>&amp;Move, Rotate or Scale…</source>
        <translation>移动、旋转或缩放(&amp;M)…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move, rotate or scale the selection by numbers</source>
        <translation>按数值移动、旋转或缩放所选构件</translation>
    </message>
    <message>
        <source>Set &amp;Property…</source>
        <translation>设置属性(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Saving the change</source>
        <translation>正在保存更改</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>Sets a property of %1.</source>
        <translation>设置 %1 的一项属性。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>属性(&amp;P)</translation>
    </message>
    <message>
        <source>Such as contractor</source>
        <translation>如 contractor</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>值(&amp;V)</translation>
    </message>
    <message>
        <source>Leave empty to remove the property</source>
        <translation>留空则移除该属性</translation>
    </message>
    <message>
        <source>With “role” set to “door”, a walker passes through. With “zone”, nothing collides with it.</source>
        <translation>“role”设为“door”时行走者可穿过；设为“zone”时不与任何构件碰撞。</translation>
    </message>
    <message>
        <source>Name the property.</source>
        <translation>请输入属性名称。</translation>
    </message>
    <message>
        <source>Delete the %1 linked to “%2”? The task itself stays.</source>
        <translation>删除关联到“%2”的 %1？任务本身将保留。</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>删除构件</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>gantry::EgressLayer</name>
    <message>
        <source>Blocked here</source>
        <translation>在此受阻</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>无法通行</translation>
    </message>
</context>
<context>
    <name>gantry::EgressPanel</name>
    <message>
        <source>Limit:</source>
        <translation>限值：</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>The longest walk from a work place that has no limit of its own</source>
        <translation>未单独设置限值的作业点的最长步行距离</translation>
    </message>
    <message>
        <source>Checking the ways out</source>
        <translation>正在检查疏散路线</translation>
    </message>
    <message>
        <source>Place a muster point, and Gantry checks that every work place and work zone has a way to one on every day of the build.</source>
        <translation>放置集合点后，Gantry 会检查施工期间每天各作业点和作业区是否都能到达集合点。</translation>
    </message>
    <message>
        <source>The project has changed since the check.</source>
        <translation>检查之后项目已更改。</translation>
    </message>
    <message>
        <source>Work places checked: %1. Cut off or too far at some time: %2.</source>
        <translation>已检查作业点：%1。曾受阻或过远：%2。</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告：%1。</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
</context>
<context>
    <name>gantry::EgressTable</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Muster point</source>
        <translation>集合点</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Has a way out</source>
        <translation>可疏散</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>距离过远</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>疏散受阻</translation>
    </message>
    <message>
        <source>Nowhere to stand</source>
        <translation>无处站立</translation>
    </message>
    <message>
        <source>No muster point in use</source>
        <translation>没有启用的集合点</translation>
    </message>
    <message>
        <source>The search gave up</source>
        <translation>搜索已中止</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>“%1” takes away “%2”</source>
        <translation>“%1”拆除了“%2”</translation>
    </message>
    <message>
        <source>“%1” puts “%2” in the way</source>
        <translation>“%1”使“%2”挡住去路</translation>
    </message>
</context>
<context>
    <name>gantry::ElevatorPanel</name>
    <message>
        <source>Call (E)</source>
        <translation>呼叫 (E)</translation>
    </message>
    <message>
        <source>Waiting for you to leave the shaft</source>
        <translation>正在等待您离开井道</translation>
    </message>
    <message>
        <source>Turned back: something blocks the shaft</source>
        <translation>已折返：井道被阻挡</translation>
    </message>
    <message>
        <source>Choose a floor by its number, or E and Q</source>
        <translation>按数字键或 E、Q 选择楼层</translation>
    </message>
    <message>
        <source>The car is here: step in</source>
        <translation>轿厢已到，请进入</translation>
    </message>
    <message>
        <source>The car is at floor %1</source>
        <translation>轿厢在第 %1 层</translation>
    </message>
    <message>
        <source>The car is coming, now at floor %1</source>
        <translation>轿厢正在驶来，现在第 %1 层</translation>
    </message>
    <message>
        <source>Going to floor %1, now at %2</source>
        <translation>正前往第 %1 层，现在第 %2 层</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>gantry::EquipmentForm</name>
    <message>
        <source>Click &amp;both ends</source>
        <translation>单击两端(&amp;B)</translation>
    </message>
    <message>
        <source>Leave empty for a numbered name</source>
        <translation>留空则自动编号命名</translation>
    </message>
    <message>
        <source>Click where it is to stand.</source>
        <translation>单击放置位置。</translation>
    </message>
    <message>
        <source>Click where it ends.</source>
        <translation>单击终点。</translation>
    </message>
    <message>
        <source>Click where it starts.</source>
        <translation>单击起点。</translation>
    </message>
</context>
<context>
    <name>gantry::ExportCommands</name>
    <message>
        <source>Export Mode&amp;l…</source>
        <translation>导出模型(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the selection or the whole plant, as it stands on this date, as GLB, OBJ or 3DS</source>
        <translation>将所选构件或整个厂区在此日期的状态导出为 GLB、OBJ 或 3DS</translation>
    </message>
    <message>
        <source>Export Sc&amp;hedule…</source>
        <translation>导出进度计划(&amp;H)…</translation>
    </message>
    <message>
        <source>Export the tasks as a CSV table</source>
        <translation>将任务导出为 CSV 表格</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Saves objects with their names, colours and textures, for other programs.</source>
        <translation>保存构件及其名称、颜色和纹理，供其他程序使用。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>全部构件</translation>
    </message>
    <message>
        <source>The selection: %1</source>
        <translation>所选构件：%1</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>构件(&amp;O)</translation>
    </message>
    <message>
        <source>Where installed, whatever the date</source>
        <translation>安装位置，不论日期</translation>
    </message>
    <message>
        <source>As they stand on %1</source>
        <translation>%1 的状态</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>GLB: one file, with groups and properties</source>
        <translation>GLB：单个文件，含组和属性</translation>
    </message>
    <message>
        <source>OBJ: for almost any program</source>
        <translation>OBJ：几乎所有程序都支持</translation>
    </message>
    <message>
        <source>3DS: for older programs</source>
        <translation>3DS：用于较旧的程序</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>坐标(&amp;C)</translation>
    </message>
    <message>
        <source>The site&apos;s own</source>
        <translation>场地自身的坐标</translation>
    </message>
    <message>
        <source>Measured from %1, %2, %3</source>
        <translation>以 %1, %2, %3 为原点</translation>
    </message>
    <message>
        <source>The site is far from its origin. Most other programs distort such a model unless it is measured from a point nearby.</source>
        <translation>场地远离原点。若不以附近的点为原点，多数其他程序会使模型失真。</translation>
    </message>
    <message>
        <source>Binary glTF files (*.glb)</source>
        <translation>二进制 glTF 文件 (*.glb)</translation>
    </message>
    <message>
        <source>OBJ files (*.obj)</source>
        <translation>OBJ 文件 (*.obj)</translation>
    </message>
    <message>
        <source>3DS files (*.3ds)</source>
        <translation>3DS 文件 (*.3ds)</translation>
    </message>
    <message>
        <source>%1, %2 triangles.</source>
        <translation>%1，%2 个三角形。</translation>
    </message>
    <message>
        <source>Keep it with the file saved beside it.</source>
        <translation>请将它与旁边保存的文件放在一起。</translation>
    </message>
    <message>
        <source>Keep it with the %1 files saved beside it.</source>
        <translation>请将它与旁边保存的 %1 个文件放在一起。</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>正在写入模型</translation>
    </message>
    <message>
        <source>Export Schedule</source>
        <translation>导出进度计划</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>%1 schedule.csv</source>
        <translation>%1 进度计划.csv</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Writing the schedule</source>
        <translation>正在写入进度计划</translation>
    </message>
</context>
<context>
    <name>gantry::FilePage</name>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>Choose another if names look garbled</source>
        <translation>名称出现乱码时请另选一种</translation>
    </message>
</context>
<context>
    <name>gantry::FormDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>All objects, or a filter such as name=*pipe*</source>
        <translation>全部构件，或 name=*pipe* 之类的筛选条件</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Allow overlaps up to</source>
        <translation>允许的最大重叠</translation>
    </message>
    <message>
        <source>Also find gaps under</source>
        <translation>同时查找净距小于</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>净距</translation>
    </message>
    <message>
        <source>In the same model</source>
        <translation>同一模型内</translation>
    </message>
    <message>
        <source>With the same parent</source>
        <translation>同一父级下</translation>
    </message>
    <message>
        <source>Ignore pairs</source>
        <translation>忽略构件对</translation>
    </message>
    <message>
        <source>Rules for pairs to ignore</source>
        <translation>忽略构件对的规则</translation>
    </message>
    <message>
        <source>One rule to a line: name=Rebar* for either object, or
name=Sleeve* vs material=Concrete for one of each.</source>
        <translation>每行一条规则：name=Rebar* 匹配任一构件，
name=Sleeve* vs material=Concrete 则各匹配一个。</translation>
    </message>
    <message>
        <source>Edit Clash Test</source>
        <translation>编辑碰撞检测</translation>
    </message>
    <message>
        <source>New Clash Test</source>
        <translation>新建碰撞检测</translation>
    </message>
    <message>
        <source>Checks each object of A against each of B, on the dates when both are present.</source>
        <translation>在两者同时存在的日期上，逐一检查 A 与 B 中的构件。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save and Run</source>
        <translation>保存并运行</translation>
    </message>
    <message>
        <source>Selection &amp;A</source>
        <translation>选择集 A(&amp;A)</translation>
    </message>
    <message>
        <source>Selection &amp;B</source>
        <translation>选择集 B(&amp;B)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Only what is there on</source>
        <translation>仅限此日期存在的构件</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Edit Rehearsal</source>
        <translation>编辑预演</translation>
    </message>
    <message>
        <source>New Rehearsal</source>
        <translation>新建预演</translation>
    </message>
    <message>
        <source>Moves every load and crane through the build, and checks the sequence.</source>
        <translation>模拟全部吊物和起重机的运动，并检查施工顺序。</translation>
    </message>
    <message>
        <source>Save as Test</source>
        <translation>保存为检测</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>类型(&amp;A)</translation>
    </message>
    <message>
        <source>The task&apos;s own kind</source>
        <translation>任务自身的类型</translation>
    </message>
    <message>
        <source>Build: appears with the task, and stays</source>
        <translation>建造：随任务出现并保留</translation>
    </message>
    <message>
        <source>Demolish: stands until the task ends</source>
        <translation>拆除：保留至任务结束</translation>
    </message>
    <message>
        <source>Temporary: there only during the task</source>
        <translation>临时：仅在任务期间存在</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>Search by ID or name</source>
        <translation>按编号或名称搜索</translation>
    </message>
    <message>
        <source>Only during a part of the task</source>
        <translation>仅在任务的部分时段内</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>开始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>结束(&amp;U)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a place. Write it like 40, -12.5, 0.</source>
        <translation>“%1”不是有效位置。请按 40, -12.5, 0 的格式输入。</translation>
    </message>
    <message>
        <source>&amp;Crane</source>
        <translation>起重机(&amp;C)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Crawler &amp;stands at</source>
        <translation>履带吊站位(&amp;S)</translation>
    </message>
    <message>
        <source>Its own place. Or X, Y, Z, with ; between if it travels</source>
        <translation>默认为其自身位置。或输入 X, Y, Z；带载行走时用 ; 分隔</translation>
    </message>
    <message>
        <source> t</source>
        <translation> t</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>吊物重量(&amp;L)</translation>
    </message>
    <message>
        <source>As its objects&apos; properties say</source>
        <translation>取自构件属性</translation>
    </message>
    <message>
        <source>&amp;Rigging</source>
        <translation>索具重量(&amp;R)</translation>
    </message>
    <message>
        <source>Route Settings</source>
        <translation>吊运路径设置</translation>
    </message>
    <message>
        <source>New Route</source>
        <translation>新建吊运路径</translation>
    </message>
    <message>
        <source>When %1 moves, and what lifts it.</source>
        <translation>%1 何时吊运，由哪台起重机吊装。</translation>
    </message>
    <message>
        <source>Add Route</source>
        <translation>添加吊运路径</translation>
    </message>
    <message>
        <source>Choose a task.</source>
        <translation>请选择任务。</translation>
    </message>
</context>
<context>
    <name>gantry::GanttView</name>
    <message>
        <source>Link %1 to %2 as %3. Hold Ctrl to choose another kind.</source>
        <translation>将 %1以“%3”关联到 %2。按住 Ctrl 可选择其他类型。</translation>
    </message>
</context>
<context>
    <name>gantry::GizmoOverlay</name>
    <message>
        <source>Rotate %1°</source>
        <translation>旋转 %1°</translation>
    </message>
    <message>
        <source>Scale × %1</source>
        <translation>缩放 × %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>%1.   Ctrl: no snapping.   Esc: cancel.</source>
        <translation>%1。   Ctrl：不捕捉。   Esc：取消。</translation>
    </message>
    <message>
        <source>Moving the whole model “%1”. Each refresh keeps its place.</source>
        <translation>正在移动整个模型“%1”。每次刷新都会保留其位置。</translation>
    </message>
    <message>
        <source>It is elsewhere on this date. The handles are where it is installed.</source>
        <translation>该构件在此日期位于别处。控件显示在其安装位置。</translation>
    </message>
    <message>
        <source>Click an object to edit it.</source>
        <translation>单击构件以进行编辑。</translation>
    </message>
</context>
<context>
    <name>gantry::GizmoStrip</name>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Moves snap to this step</source>
        <translation>移动时按此步长捕捉</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Rotations snap to this step</source>
        <translation>旋转时按此步长捕捉</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Own axes</source>
        <translation>自身坐标轴</translation>
    </message>
    <message>
        <source>Use the axes of the first selected object, not the world&apos;s</source>
        <translation>使用第一个所选构件的坐标轴，而非世界坐标轴</translation>
    </message>
    <message>
        <source>Put the handles away</source>
        <translation>收起控件</translation>
    </message>
</context>
<context>
    <name>gantry::HelpCommands</name>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>鼠标与快捷键(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Gantry</source>
        <translation>关于 Gantry(&amp;A)</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>鼠标与快捷键</translation>
    </message>
    <message>
        <source>Looking</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Orbit about the point under the cursor</source>
        <translation>绕光标下的点环绕</translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation>右键或中键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom to the cursor</source>
        <translation>向光标处缩放</translation>
    </message>
    <message>
        <source>Click, Ctrl+click</source>
        <translation>单击、Ctrl+单击</translation>
    </message>
    <message>
        <source>Select, add to the selection</source>
        <translation>选择、加选</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Select by box</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>Alt+0 to Alt+6</source>
        <translation>Alt+0 至 Alt+6</translation>
    </message>
    <message>
        <source>Go home, or look from a side</source>
        <translation>回到主视图，或从某一侧查看</translation>
    </message>
    <message>
        <source>Ctrl+H, Ctrl+U</source>
        <translation>Ctrl+H、Ctrl+U</translation>
    </message>
    <message>
        <source>Hide the selection, show all</source>
        <translation>隐藏所选、全部显示</translation>
    </message>
    <message>
        <source>F, Shift+F</source>
        <translation>F、Shift+F</translation>
    </message>
    <message>
        <source>Fit the selection, fit all</source>
        <translation>缩放至所选、缩放至全部</translation>
    </message>
    <message>
        <source>Walking and flying</source>
        <translation>行走与飞行</translation>
    </message>
    <message>
        <source>Ctrl+2, Ctrl+3, Esc</source>
        <translation>Ctrl+2、Ctrl+3、Esc</translation>
    </message>
    <message>
        <source>Walk, fly, leave</source>
        <translation>行走、飞行、退出</translation>
    </message>
    <message>
        <source>W A S D or arrows</source>
        <translation>W A S D 或方向键</translation>
    </message>
    <message>
        <source>Move; Shift runs</source>
        <translation>移动；按住 Shift 奔跑</translation>
    </message>
    <message>
        <source>E, Q</source>
        <translation>E、Q</translation>
    </message>
    <message>
        <source>Fly up, down</source>
        <translation>上升、下降</translation>
    </message>
    <message>
        <source>Drag, wheel</source>
        <translation>拖动、滚轮</translation>
    </message>
    <message>
        <source>Look round, change speed</source>
        <translation>环顾、调整速度</translation>
    </message>
    <message>
        <source>Double-click a floor</source>
        <translation>双击楼面</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>前往该处</translation>
    </message>
    <message>
        <source>M, V, C</source>
        <translation>M、V、C</translation>
    </message>
    <message>
        <source>Mouse look, third person, crouch</source>
        <translation>鼠标视角、第三人称、下蹲</translation>
    </message>
    <message>
        <source>G, X, R</source>
        <translation>G、X、R</translation>
    </message>
    <message>
        <source>Gravity, collision, record</source>
        <translation>重力、碰撞、录制</translation>
    </message>
    <message>
        <source>The build</source>
        <translation>建造过程</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>逗号、句号</translation>
    </message>
    <message>
        <source>Step back, forward</source>
        <translation>后退、前进一步</translation>
    </message>
    <message>
        <source>Double-click a task</source>
        <translation>双击任务</translation>
    </message>
    <message>
        <source>Go to its date</source>
        <translation>转到其日期</translation>
    </message>
    <message>
        <source>Drag a bar or its end</source>
        <translation>拖动横道或其端点</translation>
    </message>
    <message>
        <source>Move or stretch the task</source>
        <translation>移动任务或调整工期</translation>
    </message>
    <message>
        <source>Ctrl+K, Ctrl+R</source>
        <translation>Ctrl+K、Ctrl+R</translation>
    </message>
    <message>
        <source>Find clashes, rehearse</source>
        <translation>检测碰撞、预演</translation>
    </message>
    <message>
        <source>Right-click a task</source>
        <translation>右键单击任务</translation>
    </message>
    <message>
        <source>Link the selection to it</source>
        <translation>将所选构件关联到该任务</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Find a command, and see its keys</source>
        <translation>查找命令并查看其快捷键</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>About Gantry</source>
        <translation>关于 Gantry</translation>
    </message>
    <message>
        <source>Gantry %1</source>
        <translation>Gantry %1</translation>
    </message>
    <message>
        <source>Virtual construction of nuclear and industrial plants.
Free software under the MIT licence. Built with Qt %1.</source>
        <translation>核电厂与工业厂区的虚拟建造。
依 MIT 许可证发布的自由软件。基于 Qt %1 构建。</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>Man&amp;ual</source>
        <translation>手册(&amp;U)</translation>
    </message>
</context>
<context>
    <name>gantry::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Whose history to list</source>
        <translation>列出谁的历史</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>The selected object or task</source>
        <translation>所选构件或任务</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>命名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Revert to This…</source>
        <translation>恢复到此版本(&amp;R)…</translation>
    </message>
    <message>
        <source>Select one object or one task in the window.</source>
        <translation>请在窗口中选择一个构件或一项任务。</translation>
    </message>
    <message>
        <source>Pick a revision to see what it changed, or Ctrl+click two to compare them.</source>
        <translation>选择一个版本查看其更改，或按住 Ctrl 单击两个版本进行比较。</translation>
    </message>
    <message>
        <source>In revision %1:</source>
        <translation>版本 %1 中：</translation>
    </message>
    <message>
        <source>From revision %1 to %2:</source>
        <translation>从版本 %1 到 %2：</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>No record differs.</source>
        <translation>没有不同的记录。</translation>
    </message>
    <message>
        <source>Name a Revision</source>
        <translation>命名版本</translation>
    </message>
    <message>
        <source>A name makes revision %1 easy to find, and keeps its history from being removed.</source>
        <translation>命名后版本 %1 更易查找，其历史也不会被清除。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Such as Issued for tender</source>
        <translation>例如：招标版</translation>
    </message>
    <message>
        <source>Naming the revision</source>
        <translation>正在命名版本</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Put the whole project back as revision %1 left it, for everyone? The later revisions stay in the history, and Undo takes this back.</source>
        <translation>要为所有人将整个项目恢复到版本 %1 的状态吗？之后的版本仍保留在历史中，此操作可以撤销。</translation>
    </message>
    <message>
        <source>Reverting</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>The project is already as that revision left it</source>
        <translation>项目已处于该版本的状态</translation>
    </message>
</context>
<context>
    <name>gantry::ImportCommands</name>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Add or refresh models and schedules</source>
        <translation>添加或更新模型和进度计划</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Place, rename or remove models</source>
        <translation>放置、重命名或移除模型</translation>
    </message>
    <message>
        <source>Models and schedules (%1 %2)</source>
        <translation>模型和进度计划 (%1 %2)</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>模型 (%1)</translation>
    </message>
    <message>
        <source>Schedules (%1)</source>
        <translation>进度计划 (%1)</translation>
    </message>
    <message>
        <source>BCF files (*.bcf *.bcfzip)</source>
        <translation>BCF 文件 (*.bcf *.bcfzip)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Import Models and Schedules</source>
        <translation>导入模型和进度计划</translation>
    </message>
    <message>
        <source>Refresh “%1”</source>
        <translation>更新“%1”</translation>
    </message>
    <message>
        <source>Import BCF files by themselves, after the models that they are about.</source>
        <translation>请先导入相关模型，再单独导入 BCF 文件。</translation>
    </message>
</context>
<context>
    <name>gantry::ImportDialog</name>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import into a New Project</source>
        <translation>导入到新项目</translation>
    </message>
    <message>
        <source>Review Changes…</source>
        <translation>查看更改…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>New &amp;project</source>
        <translation>新项目(&amp;P)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Put right what is marked in red, or remove that file.</source>
        <translation>请更正标红的内容，或移除该文件。</translation>
    </message>
    <message>
        <source>Give the new project a file name that is not in use.</source>
        <translation>请为新项目指定一个未被占用的文件名。</translation>
    </message>
    <message>
        <source>Objects and tasks: %1 added, %2 changed, %3 removed</source>
        <translation>构件和任务：新增 %1，更改 %2，删除 %3</translation>
    </message>
</context>
<context>
    <name>gantry::ImportFlow</name>
    <message>
        <source>Review the Import</source>
        <translation>审阅导入</translation>
    </message>
</context>
<context>
    <name>gantry::ImportMessages</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>%1 has several sheets. Choose one above.</source>
        <translation>%1 含多个工作表，请在上方选择一个。</translation>
    </message>
    <message>
        <source>%1 holds several projects. Choose one above.</source>
        <translation>%1 含多个项目，请在上方选择一个。</translation>
    </message>
    <message>
        <source>In %1, nothing shows whether the day or the month comes first in “%2”. Choose the date order above.</source>
        <translation>在 %1 中，无法判断“%2”是日在前还是月在前。请在上方选择日期顺序。</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Refresh “%1” Instead</source>
        <translation>改为更新“%1”</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>And %1 more warnings</source>
        <translation>另有 %1 条警告</translation>
    </message>
    <message>
        <source>“Unit”</source>
        <translation>“单位”</translation>
    </message>
    <message>
        <source>“Up axis”</source>
        <translation>“向上轴”</translation>
    </message>
    <message>
        <source>“Origin at”</source>
        <translation>“原点位置”</translation>
    </message>
    <message>
        <source>“Turn”</source>
        <translation>“旋转”</translation>
    </message>
    <message>
        <source>“Import as”</source>
        <translation>“导入为”</translation>
    </message>
    <message>
        <source>“Bring back”</source>
        <translation>“恢复”</translation>
    </message>
    <message>
        <source>“Survey coordinates”</source>
        <translation>“测量坐标”</translation>
    </message>
    <message>
        <source>“Its schedule too”</source>
        <translation>“同时导入其进度计划”</translation>
    </message>
    <message>
        <source>“Take dates as”</source>
        <translation>“日期用作”</translation>
    </message>
    <message>
        <source>“Project”</source>
        <translation>“项目”</translation>
    </message>
    <message>
        <source>the choosers over the table</source>
        <translation>表格上方的下拉框</translation>
    </message>
    <message>
        <source>“Date order”</source>
        <translation>“日期顺序”</translation>
    </message>
    <message>
        <source>“Encoding”</source>
        <translation>“编码”</translation>
    </message>
</context>
<context>
    <name>gantry::ImportReview</name>
    <message>
        <source>Show the result by &amp;date instead, without colours</source>
        <translation>改为按日期显示结果，不着色(&amp;D)</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>按名称查找</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>缩放至全部(&amp;A)</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Objects that were not known again by their GUID or, having none, by their name and path</source>
        <translation>未能按 GUID（没有 GUID 时按名称和路径）识别的构件</translation>
    </message>
    <message>
        <source>Objects that are no longer in the file</source>
        <translation>文件中已不存在的构件</translation>
    </message>
    <message>
        <source>Objects that differ from the last import</source>
        <translation>与上次导入不同的构件</translation>
    </message>
    <message>
        <source>Objects that are new in the file</source>
        <translation>文件中新增的构件</translation>
    </message>
    <message>
        <source>Tasks that differ. The view colours the objects of those whose dates do.</source>
        <translation>有差异的任务。日期有变化的任务，其构件会在视图中着色。</translation>
    </message>
    <message>
        <source>&amp;Back to Options</source>
        <translation>返回选项(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>This cannot be imported as it is</source>
        <translation>当前无法导入</translation>
    </message>
    <message>
        <source>No object or task would change</source>
        <translation>没有构件或任务会改变</translation>
    </message>
    <message>
        <source>%1 added, %2 changed, %3 removed</source>
        <translation>新增 %1，更改 %2，删除 %3</translation>
    </message>
    <message>
        <source>Guessed (%1)</source>
        <translation>推测 (%1)</translation>
    </message>
    <message>
        <source>Removed (%1)</source>
        <translation>删除 (%1)</translation>
    </message>
    <message>
        <source>Changed (%1)</source>
        <translation>更改 (%1)</translation>
    </message>
    <message>
        <source>Added (%1)</source>
        <translation>新增 (%1)</translation>
    </message>
    <message>
        <source>Tasks (%1)</source>
        <translation>任务 (%1)</translation>
    </message>
    <message>
        <source>Click a row to see it in the view. Nothing is saved until you press Import.</source>
        <translation>单击一行即可在视图中查看。按“导入”之前不会保存任何内容。</translation>
    </message>
</context>
<context>
    <name>gantry::ImportSession</name>
    <message>
        <source>Imported: %1 added, %2 changed, %3 removed</source>
        <translation>已导入：新增 %1，更改 %2，删除 %3</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
</context>
<context>
    <name>gantry::Jobs</name>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
</context>
<context>
    <name>gantry::KeyRows</name>
    <message>
        <source>Add a &amp;Key</source>
        <translation>添加条件(&amp;K)</translation>
    </message>
    <message>
        <source>The object&apos;s property</source>
        <translation>构件的属性</translation>
    </message>
    <message>
        <source>The task&apos;s field</source>
        <translation>任务的字段</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is in</source>
        <translation>包含于</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>As whole words: Level 1 is in Pour level 1, but not in Level 10</source>
        <translation>按整词匹配：“一层”包含于“浇筑一层”，但不包含于“十一层”</translation>
    </message>
    <message>
        <source>Remove this key</source>
        <translation>删除此条件</translation>
    </message>
    <message>
        <source>Object&apos;s</source>
        <translation>构件的</translation>
    </message>
    <message>
        <source>the task&apos;s</source>
        <translation>任务的</translation>
    </message>
</context>
<context>
    <name>gantry::KeyTable</name>
    <message>
        <source>d MMM HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>A key&apos;s time must lie between those of the keys before and after it.</source>
        <translation>关键帧的时间必须介于前后两个关键帧之间。</translation>
    </message>
    <message>
        <source>Metres from the installed place</source>
        <translation>距安装位置的米数</translation>
    </message>
    <message>
        <source>Degrees, about the load&apos;s centre</source>
        <translation>绕吊物中心的角度</translation>
    </message>
    <message>
        <source>Key&apos;s time</source>
        <translation>关键帧时间</translation>
    </message>
    <message>
        <source>X m</source>
        <translation>X m</translation>
    </message>
    <message>
        <source>Y m</source>
        <translation>Y m</translation>
    </message>
    <message>
        <source>Z m</source>
        <translation>Z m</translation>
    </message>
    <message>
        <source>Yaw °</source>
        <translation>偏航 °</translation>
    </message>
    <message>
        <source>Pitch °</source>
        <translation>俯仰 °</translation>
    </message>
    <message>
        <source>Roll °</source>
        <translation>横滚 °</translation>
    </message>
</context>
<context>
    <name>gantry::LinkCommands</name>
    <message>
        <source>&amp;Link to Task…</source>
        <translation>关联到任务(&amp;L)…</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Link the selection to a task</source>
        <translation>将所选构件关联到任务</translation>
    </message>
    <message>
        <source>&amp;Unlink from All Tasks</source>
        <translation>取消与所有任务的关联(&amp;U)</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消关联</translation>
    </message>
    <message>
        <source>Unlink the selection from all its tasks</source>
        <translation>取消所选构件与所有任务的关联</translation>
    </message>
    <message>
        <source>Link by &amp;Pattern…</source>
        <translation>按模式关联(&amp;P)…</translation>
    </message>
    <message>
        <source>Link by &amp;Rule…</source>
        <translation>按规则关联(&amp;R)…</translation>
    </message>
    <message>
        <source>Mark as &amp;Existing</source>
        <translation>标记为既有(&amp;E)</translation>
    </message>
    <message>
        <source>The selection is there before the work starts, and needs no task</source>
        <translation>所选构件在开工前已存在，不需要任务</translation>
    </message>
    <message>
        <source>Mark as &amp;Not Existing</source>
        <translation>取消既有标记(&amp;N)</translation>
    </message>
    <message>
        <source>Link by Pattern</source>
        <translation>按模式关联</translation>
    </message>
    <message>
        <source>Links every object that matches to one task.</source>
        <translation>将所有匹配的构件关联到一个任务。</translation>
    </message>
    <message>
        <source>Link to Task</source>
        <translation>关联到任务</translation>
    </message>
    <message>
        <source>Links %1 to a task.</source>
        <translation>将 %1关联到一个任务。</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>构件(&amp;O)</translation>
    </message>
    <message>
        <source>Wall*, or model=site and name=Pipe*</source>
        <translation>Wall*，或 model=site and name=Pipe*</translation>
    </message>
    <message>
        <source>* stands for any text, and ? for one letter.</source>
        <translation>* 代表任意文本，? 代表一个字符。</translation>
    </message>
    <message>
        <source>Matches %1.</source>
        <translation>匹配 %1。</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>No object matches that pattern.</source>
        <translation>没有构件匹配该模式。</translation>
    </message>
    <message>
        <source>Choose a task.</source>
        <translation>请选择任务。</translation>
    </message>
</context>
<context>
    <name>gantry::LinksPanel</name>
    <message>
        <source>&amp;Show Rules</source>
        <translation>显示规则(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>核查(&amp;A)</translation>
    </message>
    <message>
        <source>List objects with no task and tasks with no objects</source>
        <translation>列出无任务的构件和无构件的任务</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Link to Task…</source>
        <translation>关联到任务…</translation>
    </message>
    <message>
        <source>Mark as Existing</source>
        <translation>标记为既有</translation>
    </message>
    <message>
        <source>Mark as Not Existing</source>
        <translation>取消既有标记</translation>
    </message>
    <message>
        <source>Link Selection to This Task</source>
        <translation>将所选构件关联到此任务</translation>
    </message>
    <message>
        <source>Hand Over to Another Task…</source>
        <translation>移交给其他任务…</translation>
    </message>
    <message>
        <source>New Rule…</source>
        <translation>新建规则…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Checking the links…</source>
        <translation>正在核查关联…</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Hand Over to Another Task</source>
        <translation>移交给其他任务</translation>
    </message>
    <message>
        <source>Gives the objects and routes of %1 to the task that replaces it, and removes it.</source>
        <translation>将 %1 的构件和吊运路径移交给替代它的任务，并删除该任务。</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>Choose another task.</source>
        <translation>请选择其他任务。</translation>
    </message>
</context>
<context>
    <name>gantry::LooseModelForm</name>
    <message>
        <source>Reading the model</source>
        <translation>正在读取模型</translation>
    </message>
    <message>
        <source>Place a Model</source>
        <translation>放置模型</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>模型 (%1)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>As the file says, or else metres</source>
        <translation>以文件为准，否则为米</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Up a&amp;xis</source>
        <translation>向上轴(&amp;X)</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>按该格式的惯例</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>It measures %1.</source>
        <translation>尺寸为 %1。</translation>
    </message>
</context>
<context>
    <name>gantry::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>&amp;Find Objects</source>
        <translation>查找构件(&amp;F)</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>吊运路径</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>预演</translation>
    </message>
    <message>
        <source>%1 – Gantry</source>
        <translation>%1 – Gantry</translation>
    </message>
    <message>
        <source>Gantry</source>
        <translation>Gantry</translation>
    </message>
</context>
<context>
    <name>gantry::ManualWindow</name>
    <message>
        <source>Gantry Manual</source>
        <translation>Gantry 手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>gantry::MeasureTool</name>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>Measure from point to point, snapping to corners, edges and faces</source>
        <translation>点到点测量，可捕捉角点、边和面</translation>
    </message>
    <message>
        <source>Shortest &amp;Distance</source>
        <translation>最短距离(&amp;D)</translation>
    </message>
    <message>
        <source>Measure the shortest distance between two objects</source>
        <translation>测量两个构件之间的最短距离</translation>
    </message>
    <message>
        <source>Click the point to measure from.</source>
        <translation>单击测量起点。</translation>
    </message>
    <message>
        <source>From %1. Click the point to measure to.</source>
        <translation>起点 %1。单击测量终点。</translation>
    </message>
    <message>
        <source>Click the object to measure from.</source>
        <translation>单击第一个构件。</translation>
    </message>
    <message>
        <source>Click the object to measure to from the selection.</source>
        <translation>单击一个构件，测量它与所选构件的距离。</translation>
    </message>
    <message>
        <source>Click the object to measure to.</source>
        <translation>单击第二个构件。</translation>
    </message>
    <message>
        <source>%1 touches or crosses %2.</source>
        <translation>%1 与 %2 接触或相交。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Distance %1  ·  X %2  ·  Y %3  ·  Z %4</source>
        <translation>距离 %1  ·  X %2  ·  Y %3  ·  Z %4</translation>
    </message>
    <message>
        <source>X %1</source>
        <translation>X %1</translation>
    </message>
    <message>
        <source>Y %1</source>
        <translation>Y %1</translation>
    </message>
    <message>
        <source>Z %1</source>
        <translation>Z %1</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边</translation>
    </message>
</context>
<context>
    <name>gantry::ModelPage</name>
    <message>
        <source>Import a&amp;s</source>
        <translation>导入为(&amp;S)</translation>
    </message>
    <message>
        <source>Choose a model of the project to refresh it from this file, or type a new name</source>
        <translation>选择项目中的模型以用此文件更新，或输入新名称</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Up &amp;axis</source>
        <translation>向上轴(&amp;A)</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Sur&amp;vey coordinates: apply the file&apos;s map conversion</source>
        <translation>测量坐标：应用文件中的地图转换(&amp;V)</translation>
    </message>
    <message>
        <source>Pro&amp;ject</source>
        <translation>项目(&amp;J)</translation>
    </message>
    <message>
        <source>The name of one of the file&apos;s work schedules</source>
        <translation>文件中某个进度计划的名称</translation>
    </message>
    <message>
        <source>Adds a new model.</source>
        <translation>添加新模型。</translation>
    </message>
    <message>
        <source>Refreshes that model. Its objects keep their links and edits.</source>
        <translation>更新该模型，其构件保留关联和编辑。</translation>
    </message>
    <message>
        <source>As last time: %1</source>
        <translation>同上次：%1</translation>
    </message>
    <message>
        <source>As the file says, or else metres</source>
        <translation>以文件为准，否则为米</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>按该格式的惯例</translation>
    </message>
    <message>
        <source>That makes it %1, east by north by up.</source>
        <translation>尺寸为 %1（东 × 北 × 高）。</translation>
    </message>
    <message>
        <source>Its s&amp;chedule too (%1)</source>
        <translation>同时导入其进度计划（%1）(&amp;C)</translation>
    </message>
    <message>
        <source>Bring bac&amp;k the %1 deleted in Gantry</source>
        <translation>恢复在 Gantry 中删除的 %1(&amp;K)</translation>
    </message>
</context>
<context>
    <name>gantry::ModelsDialog</name>
    <message>
        <source>%1 up</source>
        <translation>%1 轴向上</translation>
    </message>
    <message>
        <source>survey coordinates</source>
        <translation>测量坐标</translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>已关联</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Origin at</source>
        <translation>原点位置</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Refresh from &amp;File…</source>
        <translation>从文件更新(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Place…</source>
        <translation>放置(&amp;P)…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 deleted in Gantry: %2%3. A refresh can bring them back.</source>
        <translation>在 Gantry 中删除了 %1：%2%3。更新时可以恢复。</translation>
    </message>
    <message>
        <source> and more</source>
        <translation>等</translation>
    </message>
    <message>
        <source>Place Model</source>
        <translation>放置模型</translation>
    </message>
    <message>
        <source>Moves “%1” as a whole, with its routes and elevators. Each refresh keeps the placement.</source>
        <translation>整体移动“%1”及其吊运路径和电梯。每次更新都会保留此位置。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>From where its file has it, anticlockwise seen from above.</source>
        <translation>相对于文件中的位置，俯视逆时针为正。</translation>
    </message>
    <message>
        <source>Rename Model</source>
        <translation>重命名模型</translation>
    </message>
    <message>
        <source>A file of the same name will refresh the model.</source>
        <translation>同名文件将更新此模型。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>The model&apos;s name is part of a filter in %1, which would pick other objects. Press Rename again to go ahead.</source>
        <translation>%1 中的筛选条件用到了该模型的名称，改名后会选中其他构件。再按一次“重命名”以继续。</translation>
    </message>
    <message>
        <source>Remove “%1”, with its %2 and their links and routes? Undo brings it back.</source>
        <translation>要移除“%1”及其 %2 和相关的关联与吊运路径吗？此操作可以撤销。</translation>
    </message>
    <message>
        <source>Remove Model</source>
        <translation>移除模型</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>gantry::NotePins</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>gantry::NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Pin a remark to a place in the plant, for everyone who opens the project.</source>
        <translation>在厂区中的某处添加批注，打开项目的人都能看到。</translation>
    </message>
    <message>
        <source>Click where the note belongs.</source>
        <translation>单击批注的位置。</translation>
    </message>
    <message>
        <source>Add &amp;Note</source>
        <translation>添加批注(&amp;N)</translation>
    </message>
    <message>
        <source>Pin a note to a place that you click</source>
        <translation>在单击的位置添加批注</translation>
    </message>
    <message>
        <source>Show Note &amp;Pins</source>
        <translation>显示批注标记(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit Note…</source>
        <translation>编辑批注(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Move Note</source>
        <translation>移动批注(&amp;M)</translation>
    </message>
    <message>
        <source>Pin the chosen note to another place</source>
        <translation>将所选批注移到其他位置</translation>
    </message>
    <message>
        <source>&amp;Delete Note</source>
        <translation>删除批注(&amp;D)</translation>
    </message>
    <message>
        <source>%1  ·  %2, %3
%4</source>
        <translation>%1  ·  %2，%3
%4</translation>
    </message>
    <message>
        <source>On %1, at %2.</source>
        <translation>位于 %1 上，坐标 %2。</translation>
    </message>
    <message>
        <source>At %1.</source>
        <translation>坐标 %1。</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>编辑批注</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>添加批注</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves</source>
        <translation>按 Ctrl+Enter 保存</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Write something, or cancel.</source>
        <translation>请输入内容，或取消。</translation>
    </message>
</context>
<context>
    <name>gantry::PageView</name>
    <message>
        <source>Preview of the pages</source>
        <translation>页面预览</translation>
    </message>
    <message>
        <source>Drawing page %1…</source>
        <translation>正在绘制第 %1 页…</translation>
    </message>
</context>
<context>
    <name>gantry::PathKeyTable</name>
    <message>
        <source>“%1” is not a point. Write X, Y, Z in metres, such as 12, -4.5, 0.</source>
        <translation>“%1”不是坐标点。请以米为单位输入 X, Y, Z，例如 12, -4.5, 0。</translation>
    </message>
    <message>
        <source>Another key is at that time.</source>
        <translation>该时刻已有其他关键帧。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>相机位置</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>注视点</translation>
    </message>
    <message>
        <source>Angle °</source>
        <translation>视角 °</translation>
    </message>
    <message>
        <source>Into the film</source>
        <translation>在视频中的时刻</translation>
    </message>
    <message>
        <source>Left blank, the date runs on between the keys that have one</source>
        <translation>留空时，日期在有日期的关键帧之间连续推进</translation>
    </message>
    <message>
        <source>Where the camera is, in metres</source>
        <translation>相机所在位置（米）</translation>
    </message>
    <message>
        <source>What it looks at, in metres</source>
        <translation>相机注视的点（米）</translation>
    </message>
    <message>
        <source>Of view, from top to bottom</source>
        <translation>垂直视场角</translation>
    </message>
</context>
<context>
    <name>gantry::PathPanel</name>
    <message>
        <source>Camera paths</source>
        <translation>相机路径</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Keys of the chosen path</source>
        <translation>所选路径的关键帧</translation>
    </message>
    <message>
        <source>Moment of the path</source>
        <translation>路径的时刻</translation>
    </message>
    <message>
        <source>%1 of %2 s</source>
        <translation>%1 / %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>A camera path flies the camera through a film, and runs its dates. Press New, From Views or Orbit, or record a walk with Walk › Record.</source>
        <translation>相机路径决定视频中相机的运动和日期的推进。请点击“新建”“从视点创建”或“环绕”，或用“漫游 › 录制”录制一段行走。</translation>
    </message>
</context>
<context>
    <name>gantry::PathRecorder</name>
    <message>
        <source>Saved as “%1”. Walk › Camera Paths plays it and films it.</source>
        <translation>已保存为“%1”。可在“漫游 › 相机路径”中播放或导出视频。</translation>
    </message>
    <message>
        <source>Saving the camera path</source>
        <translation>正在保存相机路径</translation>
    </message>
</context>
<context>
    <name>gantry::PathSession</name>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Start a path at this view and date, and add its keys one by one</source>
        <translation>从当前视图和日期新建路径，再逐个添加关键帧</translation>
    </message>
    <message>
        <source>From Views…</source>
        <translation>从视点创建…</translation>
    </message>
    <message>
        <source>Add a path through saved views. Save two or more first</source>
        <translation>添加经过视点的路径。请先保存至少两个视点</translation>
    </message>
    <message>
        <source>Orbit…</source>
        <translation>环绕…</translation>
    </message>
    <message>
        <source>Add a path that circles what the camera looks at</source>
        <translation>添加环绕相机注视点的路径</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play the path in the 3D view, or pause it</source>
        <translation>在三维视图中播放或暂停该路径</translation>
    </message>
    <message>
        <source>Slow Down…</source>
        <translation>放慢…</translation>
    </message>
    <message>
        <source>Give a lift some seconds of its own</source>
        <translation>为一次吊装单独留出若干秒</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Change the path’s name, length, motion or dates</source>
        <translation>更改路径的名称、时长、运动方式或日期</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the path</source>
        <translation>删除该路径</translation>
    </message>
    <message>
        <source>Video…</source>
        <translation>视频…</translation>
    </message>
    <message>
        <source>Export a video along the path</source>
        <translation>沿该路径导出视频</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Add this view and date as a key: at the slider, or after the key that is chosen</source>
        <translation>将当前视图和日期添加为关键帧：位于滑块处，或所选关键帧之后</translation>
    </message>
    <message>
        <source>Update Key</source>
        <translation>更新关键帧</translation>
    </message>
    <message>
        <source>Give the chosen key this view and date</source>
        <translation>用当前视图和日期更新所选关键帧</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>“%1” has just been changed. Look at it again, then repeat your change.</source>
        <translation>“%1”刚刚被更改。请查看后重新修改。</translation>
    </message>
    <message>
        <source>Saving the camera path</source>
        <translation>正在保存相机路径</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>gantry::PictureForm</name>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Saves a view as a PNG or JPEG picture of any size.</source>
        <translation>将视图保存为任意尺寸的 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>Transparent &amp;background</source>
        <translation>透明背景(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>shaped as the view</source>
        <translation>与视图比例相同</translation>
    </message>
    <message>
        <source>shaped as the view, for print</source>
        <translation>与视图比例相同，用于打印</translation>
    </message>
    <message>
        <source>for a slide</source>
        <translation>用于幻灯片</translation>
    </message>
    <message>
        <source>for a large screen</source>
        <translation>用于大屏幕</translation>
    </message>
    <message>
        <source>A1 at 300 dots an inch</source>
        <translation>A1，300 dpi</translation>
    </message>
    <message>
        <source>Put the picture on the clipboard instead</source>
        <translation>改为将图片复制到剪贴板</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>一张图片</translation>
    </message>
    <message>
        <source>A picture each week</source>
        <translation>每周一张</translation>
    </message>
    <message>
        <source>A picture each month</source>
        <translation>每月一张</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Last date</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>Pictures in the series: %1. This is the first. Each has its date in its name.</source>
        <translation>本系列共 %1 张图片，此为第一张。每张的文件名均含日期。</translation>
    </message>
    <message>
        <source>Drawing the picture</source>
        <translation>正在绘制图片</translation>
    </message>
    <message>
        <source>Copied a picture of %1 × %2 pixels</source>
        <translation>已复制 %1 × %2 像素的图片</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Drawing the pictures</source>
        <translation>正在绘制图片</translation>
    </message>
    <message>
        <source>That is the first of %1 pictures in its folder.</source>
        <translation>这是该文件夹中 %1 张图片的第一张。</translation>
    </message>
</context>
<context>
    <name>gantry::PlacingFields</name>
    <message>
        <source>X, east</source>
        <translation>X，东</translation>
    </message>
    <message>
        <source>Y, north</source>
        <translation>Y，北</translation>
    </message>
    <message>
        <source>Z, up</source>
        <translation>Z，上</translation>
    </message>
    <message>
        <source>About its origin, anticlockwise seen from above</source>
        <translation>绕其原点，俯视逆时针为正</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>&amp;Origin at</source>
        <translation>原点位置(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>旋转(&amp;T)</translation>
    </message>
</context>
<context>
    <name>gantry::PlacingForm</name>
    <message>
        <source>Click in the view to place it, or type where it goes.</source>
        <translation>在视图中单击以放置，或输入其位置。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Stands at</source>
        <translation>位置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>旋转(&amp;T)</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>On the site only during a tas&amp;k</source>
        <translation>仅在某任务期间位于现场(&amp;K)</translation>
    </message>
    <message>
        <source>Click where it is to stand.</source>
        <translation>单击放置位置。</translation>
    </message>
    <message>
        <source>Choose the task.</source>
        <translation>请选择任务。</translation>
    </message>
</context>
<context>
    <name>gantry::PredecessorList</name>
    <message>
        <source>Add a &amp;Predecessor</source>
        <translation>添加紧前任务(&amp;P)</translation>
    </message>
    <message>
        <source>Part of an ID or a name</source>
        <translation>编号或名称的一部分</translation>
    </message>
    <message>
        <source>Finish to start</source>
        <translation>完成-开始</translation>
    </message>
    <message>
        <source>Start to start</source>
        <translation>开始-开始</translation>
    </message>
    <message>
        <source>Finish to finish</source>
        <translation>完成-完成</translation>
    </message>
    <message>
        <source>Start to finish</source>
        <translation>开始-完成</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>延时</translation>
    </message>
    <message>
        <source>Working time, such as 2d, 4h or -1w</source>
        <translation>工作时间，如 2d、4h 或 -1w</translation>
    </message>
    <message>
        <source>Remove this dependency</source>
        <translation>删除此逻辑关系</translation>
    </message>
</context>
<context>
    <name>gantry::PreviewPane</name>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>gantry::ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
    <message>
        <source>About %1 h %2 min left</source>
        <translation>约剩 %1 小时 %2 分钟</translation>
    </message>
</context>
<context>
    <name>gantry::ProjectCommands</name>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a project file</source>
        <translation>打开项目文件</translation>
    </message>
    <message>
        <source>Connect to a &amp;Server…</source>
        <translation>连接到服务器(&amp;S)…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Plant</source>
        <translation>打开示例厂区(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;fresh</source>
        <translation>刷新(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>%1: cannot make the folder for the demo</source>
        <translation>%1：无法创建示例文件夹</translation>
    </message>
    <message>
        <source>Opening the demo plant</source>
        <translation>正在打开示例厂区</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>plant.gantry</source>
        <translation>厂区.gantry</translation>
    </message>
    <message>
        <source>Making the project</source>
        <translation>正在创建项目</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Gantry projects (*.gantry)</source>
        <translation>Gantry 项目 (*.gantry)</translation>
    </message>
</context>
<context>
    <name>gantry::ProjectInfoForm</name>
    <message>
        <source>Project Information</source>
        <translation>项目信息</translation>
    </message>
    <message>
        <source>Reports, pictures and films carry these.</source>
        <translation>报告、图片和视频会显示这些信息。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>厂址(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Client</source>
        <translation>业主(&amp;C)</translation>
    </message>
    <message>
        <source>N&amp;otes</source>
        <translation>备注(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Logo</source>
        <translation>标志(&amp;L)</translation>
    </message>
    <message>
        <source>A PNG or JPEG picture of up to %1 MB.</source>
        <translation>不超过 %1 MB 的 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>The name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>gantry::PropertiesPanel</name>
    <message>
        <source>Nothing is linked yet, so playing shows no change. Select objects and press Link, or use Links &gt; Link by Rule.</source>
        <translation>尚未关联任何构件，因此播放时没有变化。请选择构件后点击“关联”，或使用“关联 &gt; 按规则关联”。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The properties of what you select appear here.</source>
        <translation>所选内容的属性将显示在此处。</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>厂址</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>业主</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>已关联</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角面</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Edit the project&apos;s information…</source>
        <translation>编辑项目信息…</translation>
    </message>
    <message>
        <source>Click an object or a task for its properties.</source>
        <translation>单击构件或任务以查看其属性。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Actual start</source>
        <translation>实际开始</translation>
    </message>
    <message>
        <source>Actual finish</source>
        <translation>实际完成</translation>
    </message>
    <message>
        <source>Baseline start</source>
        <translation>基线开始</translation>
    </message>
    <message>
        <source>Baseline finish</source>
        <translation>基线完成</translation>
    </message>
    <message>
        <source>None linked</source>
        <translation>未关联</translation>
    </message>
    <message>
        <source>Double-click the task to go to its date.</source>
        <translation>双击任务可转到其日期。</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>多种</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>%1, %2% opaque</source>
        <translation>%1，不透明度 %2%</translation>
    </message>
    <message>
        <source>Not linked, so always standing.</source>
        <translation>未关联，因此始终存在。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Add a property…</source>
        <translation>添加属性…</translation>
    </message>
    <message>
        <source>%1 (in %2 of %3)</source>
        <translation>%1（%3 个中的 %2 个）</translation>
    </message>
    <message>
        <source>On the timeline&apos;s date</source>
        <translation>在时间轴的当前日期</translation>
    </message>
</context>
<context>
    <name>gantry::PropertyRows</name>
    <message>
        <source>&amp;Copy the Value</source>
        <translation>复制值(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit the Value</source>
        <translation>编辑值(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove the Property</source>
        <translation>移除属性(&amp;R)</translation>
    </message>
</context>
<context>
    <name>gantry::ReportCommands</name>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>Further notes: %1</source>
        <translation>其他提示：%1 条</translation>
    </message>
    <message>
        <source>Topics read: %1
Findings updated: %2
New comments: %3</source>
        <translation>已读取议题：%1
已更新问题：%2
新评论：%3</translation>
    </message>
    <message>
        <source>The findings that were sent are saved in the test “%1”.</source>
        <translation>已发出的问题保存在检测“%1”中。</translation>
    </message>
    <message>
        <source>BCF Imported</source>
        <translation>BCF 已导入</translation>
    </message>
    <message>
        <source>Export Repor&amp;t…</source>
        <translation>导出报告(&amp;T)…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Export a report of the sequence, the weeks ahead, progress, clashes or a rehearsal</source>
        <translation>导出施工顺序、滚动计划、进度、碰撞或预演报告</translation>
    </message>
    <message>
        <source>Export &amp;BCF…</source>
        <translation>导出 BCF(&amp;B)…</translation>
    </message>
    <message>
        <source>Send findings to the designers&apos; own tools</source>
        <translation>将问题发送到设计人员的软件</translation>
    </message>
    <message>
        <source>Import BC&amp;F Replies…</source>
        <translation>导入 BCF 回复(&amp;F)…</translation>
    </message>
    <message>
        <source>Update findings from a designer&apos;s BCF file</source>
        <translation>根据设计人员的 BCF 文件更新问题</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>BCF files (*.bcf)</source>
        <translation>BCF 文件 (*.bcf)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在生成报告</translation>
    </message>
    <message>
        <source>Import BCF Replies</source>
        <translation>导入 BCF 回复</translation>
    </message>
    <message>
        <source>BCF files (*.bcf *.bcfzip)</source>
        <translation>BCF 文件 (*.bcf *.bcfzip)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open the project that the BCF file is about, and then import it.</source>
        <translation>请先打开该 BCF 文件对应的项目，再导入。</translation>
    </message>
    <message>
        <source>Importing BCF</source>
        <translation>正在导入 BCF</translation>
    </message>
</context>
<context>
    <name>gantry::ReportDialog</name>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Preview of the first rows</source>
        <translation>前几行预览</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在准备预览…</translation>
    </message>
    <message>
        <source>This report cannot be made: %1.</source>
        <translation>无法生成此报告：%1。</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>页数：%1</translation>
    </message>
    <message>
        <source>The web page has the same content, in one file that needs nothing else.</source>
        <translation>网页内容与此相同，为单个独立文件。</translation>
    </message>
    <message>
        <source>The preview shows the first rows of the workbook&apos;s first sheet.</source>
        <translation>预览显示工作簿第一个工作表的前几行。</translation>
    </message>
    <message>
        <source>The preview shows the file&apos;s first rows.</source>
        <translation>预览显示文件的前几行。</translation>
    </message>
    <message>
        <source>Each finding becomes a topic, with its picture, viewpoint, status and comments.</source>
        <translation>每个问题生成一个议题，含图片、视点、状态和评论。</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
</context>
<context>
    <name>gantry::ReportForm</name>
    <message>
        <source>&amp;Report</source>
        <translation>报告(&amp;R)</translation>
    </message>
    <message>
        <source>Construction sequence</source>
        <translation>施工顺序</translation>
    </message>
    <message>
        <source>Look-ahead</source>
        <translation>滚动计划</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>预演</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page (HTML)</source>
        <translation>网页 (HTML)</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Weeks</source>
        <translation>周数(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>检测(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>分组依据(&amp;G)</translation>
    </message>
    <message>
        <source>F&amp;ilter by</source>
        <translation>筛选依据(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Equal to</source>
        <translation>等于(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>图片(&amp;P)</translation>
    </message>
    <message>
        <source>Framed on the work</source>
        <translation>对准施工部位</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From this view</source>
        <translation>使用当前视图</translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation>使用“%1”</translation>
    </message>
    <message>
        <source>Only what is &amp;still open</source>
        <translation>仅限未关闭的问题(&amp;S)</translation>
    </message>
    <message>
        <source>The whole build, with a picture and the tasks of each phase.</source>
        <translation>整个建造过程，含各阶段的图片和任务。</translation>
    </message>
    <message>
        <source>The weeks from the date, with a picture of each, and what starts and finishes.</source>
        <translation>自该日期起的数周，每周一张图片，并列出开始和完成的任务。</translation>
    </message>
    <message>
        <source>Planned against actual on the date: the S-curve, late tasks and quantities.</source>
        <translation>该日期的计划与实际对比：S 曲线、滞后任务和工程量。</translation>
    </message>
    <message>
        <source>Each clash with its picture, place, dates, status and comments.</source>
        <translation>每处碰撞的图片、位置、日期、状态和评论。</translation>
    </message>
    <message>
        <source>Each finding with its picture, and the routes, access windows and egress.</source>
        <translation>每个问题及其图片，以及吊运路径、引入窗口期和疏散。</translation>
    </message>
    <message>
        <source>BCF, for designers&apos; tools</source>
        <translation>BCF（用于设计软件）</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>不筛选</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>gantry::ReviewPane</name>
    <message>
        <source>Status of the selected rows</source>
        <translation>所选行的状态</translation>
    </message>
    <message>
        <source>Who is to deal with the selected rows</source>
        <translation>所选行的负责人</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>New comment</source>
        <translation>新评论</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>输入评论</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>指派给</translation>
    </message>
    <message>
        <source>Several assignees</source>
        <translation>多个负责人</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Pick a row to see it and review it.</source>
        <translation>选择一行以查看和审阅。</translation>
    </message>
    <message>
        <source>No comments yet.</source>
        <translation>暂无评论。</translation>
    </message>
    <message>
        <source>%1 selected. What you set here applies to them all.</source>
        <translation>已选择 %1。此处的设置将应用于全部所选项。</translation>
    </message>
</context>
<context>
    <name>gantry::RoamControls</name>
    <message>
        <source>&amp;Mouse Look	M</source>
        <translation>鼠标环视(&amp;M)	M</translation>
    </message>
    <message>
        <source>&amp;Third Person	V</source>
        <translation>第三人称(&amp;T)	V</translation>
    </message>
    <message>
        <source>&amp;Gravity	G</source>
        <translation>重力(&amp;G)	G</translation>
    </message>
    <message>
        <source>&amp;Collision	X</source>
        <translation>碰撞(&amp;C)	X</translation>
    </message>
    <message>
        <source>Show &amp;Keys	H</source>
        <translation>显示按键(&amp;K)	H</translation>
    </message>
    <message>
        <source>Walker &amp;Settings…</source>
        <translation>行走者设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Mark &amp;Doors…</source>
        <translation>标记门(&amp;D)…</translation>
    </message>
    <message>
        <source>Make &amp;Elevator…</source>
        <translation>创建电梯(&amp;E)…</translation>
    </message>
    <message>
        <source>Ele&amp;vators…</source>
        <translation>电梯(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Record	R</source>
        <translation>录制(&amp;R)	R</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>正在录制 %1</translation>
    </message>
    <message>
        <source>Playing “%1”, %2 of %3. Esc stops.</source>
        <translation>正在播放“%1”，%2 / %3。按 Esc 停止。</translation>
    </message>
    <message>
        <source>In the way: %1. If it is a door, right-click to mark it.</source>
        <translation>障碍物：%1。如果它是门，请右键单击以标记。</translation>
    </message>
    <message>
        <source>Following the way, %1 m to go. Shift runs, and W takes over.</source>
        <translation>正沿路线行走，还剩 %1 m。按 Shift 奔跑，按 W 接管。</translation>
    </message>
</context>
<context>
    <name>gantry::RoamHud</name>
    <message>
        <source>W A S D</source>
        <translation>W A S D</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>E  Q</source>
        <translation>E  Q</translation>
    </message>
    <message>
        <source>Up, down</source>
        <translation>上升、下降</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Go faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Shift  C</source>
        <translation>Shift  C</translation>
    </message>
    <message>
        <source>Run, crouch</source>
        <translation>奔跑、蹲下</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Drag or M</source>
        <translation>拖动或 M</translation>
    </message>
    <message>
        <source>Look round</source>
        <translation>环视</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Go to that floor</source>
        <translation>前往该处地面</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Speed, %1 m/s</source>
        <translation>速度，%1 m/s</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>第一人称</translation>
    </message>
    <message>
        <source>Third person</source>
        <translation>第三人称</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Gravity is on</source>
        <translation>重力已开启</translation>
    </message>
    <message>
        <source>Gravity is off</source>
        <translation>重力已关闭</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Collision is on</source>
        <translation>碰撞已开启</translation>
    </message>
    <message>
        <source>Collision is off</source>
        <translation>碰撞已关闭</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止录制</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Hide these keys</source>
        <translation>隐藏按键提示</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Free the pointer</source>
        <translation>释放指针</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>gantry::RouteCommands</name>
    <message>
        <source>&amp;Lower from Above</source>
        <translation>从上方下放(&amp;L)</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下放</translation>
    </message>
    <message>
        <source>Give the selection a route straight down into its place</source>
        <translation>为所选构件生成垂直下放就位的路径</translation>
    </message>
    <message>
        <source>&amp;Slide In</source>
        <translation>平移就位(&amp;S)</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Give the selection a level route from its clearest side</source>
        <translation>为所选构件生成从最畅通一侧水平移入的路径</translation>
    </message>
    <message>
        <source>Lift, S&amp;wing and Set</source>
        <translation>起吊、回转并就位(&amp;W)</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>起吊</translation>
    </message>
    <message>
        <source>Give the selection a route from open ground near by, over all in between</source>
        <translation>为所选构件生成从附近空地起吊、越过途中障碍的路径</translation>
    </message>
    <message>
        <source>Route from &amp;File…</source>
        <translation>从文件导入路径(&amp;F)…</translation>
    </message>
    <message>
        <source>From File…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Give the selection a route from a table of keys</source>
        <translation>按关键帧表格为所选构件指定路径</translation>
    </message>
    <message>
        <source>Route Se&amp;ttings…</source>
        <translation>吊运路径设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>The route&apos;s task, hours, crane and weights</source>
        <translation>路径的任务、时段、起重机和重量</translation>
    </message>
    <message>
        <source>Add &amp;Key</source>
        <translation>添加关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Add a key at the instant shown, or halfway to the next key</source>
        <translation>在当前时刻或到下一关键帧的中点添加关键帧</translation>
    </message>
    <message>
        <source>Remove Ke&amp;y</source>
        <translation>移除关键帧(&amp;Y)</translation>
    </message>
    <message>
        <source>E&amp;ven Out the Pace</source>
        <translation>均匀分配速度(&amp;V)</translation>
    </message>
    <message>
        <source>E&amp;xport Keys…</source>
        <translation>导出关键帧(&amp;X)…</translation>
    </message>
    <message>
        <source>Delete R&amp;oute</source>
        <translation>删除吊运路径(&amp;O)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Route from File</source>
        <translation>从文件导入路径</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>Export Keys</source>
        <translation>导出关键帧</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>F&amp;ind a Route…</source>
        <translation>搜索吊运路径(&amp;I)…</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>搜索…</translation>
    </message>
    <message>
        <source>Search for a clear way from where the selection starts to its place</source>
        <translation>搜索所选构件从起点到安装位置的畅通路径</translation>
    </message>
</context>
<context>
    <name>gantry::RouteFinder</name>
    <message>
        <source>X, Y, Z of the ground under its middle</source>
        <translation>其中心正下方地面的 X, Y, Z</translation>
    </message>
    <message>
        <source>&amp;Pick in the View</source>
        <translation>在视图中拾取(&amp;P)</translation>
    </message>
    <message>
        <source>St&amp;arts on</source>
        <translation>起点(&amp;A)</translation>
    </message>
    <message>
        <source>Click where the load is put down when it is delivered.</source>
        <translation>单击吊物到货后的放置位置。</translation>
    </message>
    <message>
        <source>Find a Route</source>
        <translation>搜索吊运路径</translation>
    </message>
    <message>
        <source>A clear way for %1 to its place, through the plant as it stands during the task.</source>
        <translation>按任务期间的厂区状态，为 %1 搜索通往安装位置的畅通路径。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Co&amp;mes</source>
        <translation>到货姿态(&amp;M)</translation>
    </message>
    <message>
        <source>As it is installed</source>
        <translation>与安装姿态相同</translation>
    </message>
    <message>
        <source>Turned by a quarter</source>
        <translation>水平转过 90°</translation>
    </message>
    <message>
        <source>On its side, along X</source>
        <translation>沿 X 轴卧放</translation>
    </message>
    <message>
        <source>On its side, along Y</source>
        <translation>沿 Y 轴卧放</translation>
    </message>
    <message>
        <source>As its route starts now</source>
        <translation>与现有路径起点相同</translation>
    </message>
    <message>
        <source>Cl&amp;earance</source>
        <translation>净距(&amp;E)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Cut the corners between lifting, carrying and lowering</source>
        <translation>起吊、平移与下放之间走斜线</translation>
    </message>
    <message>
        <source>&amp;Give up after</source>
        <translation>搜索上限(&amp;G)</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> 步</translation>
    </message>
    <message>
        <source>Say where the load starts, or pick the place in the view.</source>
        <translation>请输入吊物的起点，或在视图中拾取。</translation>
    </message>
    <message>
        <source>Finding a route</source>
        <translation>正在搜索吊运路径</translation>
    </message>
    <message>
        <source>%1 has a route.</source>
        <translation>已找到 %1 的吊运路径。</translation>
    </message>
    <message>
        <source>The start is inside a solid. There, %1 overlaps:</source>
        <translation>起点位于实体内部。%1 在该处与以下构件重叠：</translation>
    </message>
    <message>
        <source>In its installed place, %1 overlaps:</source>
        <translation>%1 在安装位置与以下构件重叠：</translation>
    </message>
    <message>
        <source>%1 cannot lift %2.</source>
        <translation>%1 无法吊装 %2。</translation>
    </message>
    <message>
        <source>%1 is shut in, with no opening large enough, by:</source>
        <translation>%1 被以下构件封闭，没有足够大的开口：</translation>
    </message>
    <message>
        <source>The crane cannot get its hook to %1. In the way is:</source>
        <translation>起重机吊钩无法到达 %1。阻挡构件：</translation>
    </message>
    <message>
        <source>No route for %1 was found in %2 steps. More may find one. Most often in the way were:</source>
        <translation>在 %2 步内未找到 %1 的路径，增加步数或许能找到。最常阻挡的构件：</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>&amp;Try Again…</source>
        <translation>重试(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Select These</source>
        <translation>选中这些构件(&amp;S)</translation>
    </message>
</context>
<context>
    <name>gantry::RouteOverlay</name>
    <message>
        <source>Yaw %1°, pitch %2°, roll %3°</source>
        <translation>偏航 %1°，俯仰 %2°，横滚 %3°</translation>
    </message>
    <message>
        <source>%1 from its place</source>
        <translation>距安装位置 %1</translation>
    </message>
    <message>
        <source>%1.   Ctrl: no snapping.   Esc: cancel.</source>
        <translation>%1。   Ctrl：不捕捉。   Esc：取消。</translation>
    </message>
</context>
<context>
    <name>gantry::RoutePanel</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>&amp;Play Route</source>
        <translation>播放吊运路径(&amp;P)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play the chosen route from its start to its end</source>
        <translation>从头到尾播放所选吊运路径</translation>
    </message>
    <message>
        <source>Show Least &amp;Gap</source>
        <translation>显示最小间隙(&amp;G)</translation>
    </message>
    <message>
        <source>Least Gap</source>
        <translation>最小间隙</translation>
    </message>
    <message>
        <source>Go to where and when the load comes nearest to something. Rehearse first</source>
        <translation>转到吊物距其他构件最近的位置和时刻。请先预演</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>吊运路径</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>吊物</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>起重机</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>最小间隙</translation>
    </message>
    <message>
        <source>Keys of the chosen route</source>
        <translation>所选吊运路径的关键帧</translation>
    </message>
    <message>
        <source>A load moves during a task. Import a schedule first.</source>
        <translation>吊物在任务期间移动。请先导入进度计划。</translation>
    </message>
    <message>
        <source>Pick a route to see it, and to drag its keys in the 3D view.</source>
        <translation>选择一条吊运路径即可查看，并在三维视图中拖动其关键帧。</translation>
    </message>
    <message>
        <source>Least gap: %1 to %2, on %3.</source>
        <translation>最小间隙：距 %2 %1，时间 %3。</translation>
    </message>
    <message>
        <source>Meets %1 on %2.</source>
        <translation>于 %2 碰到 %1。</translation>
    </message>
    <message>
        <source>The lift: %1.</source>
        <translation>吊装：%1。</translation>
    </message>
    <message>
        <source>Click a numbered key, then drag an arrow or a ring. Rehearse to find the least gap.</source>
        <translation>单击带编号的关键帧，然后拖动箭头或圆环。预演可得出最小间隙。</translation>
    </message>
    <message>
        <source>Nothing moves yet. Select a load in the 3D view, then press Find, Lower, Slide or Lift.</source>
        <translation>尚无吊运路径。请在三维视图中选择吊物，然后单击“搜索”“下放”“平移”或“起吊”。</translation>
    </message>
</context>
<context>
    <name>gantry::RouteSession</name>
    <message>
        <source>Key %1: %2.</source>
        <translation>关键帧 %1：%2。</translation>
    </message>
    <message>
        <source>The route has changed meanwhile, so nothing was saved. Look at it as it is now, and try again.</source>
        <translation>该路径已被更改，因此未保存。请查看其当前状态后重试。</translation>
    </message>
    <message>
        <source>Saving the route</source>
        <translation>正在保存吊运路径</translation>
    </message>
</context>
<context>
    <name>gantry::RulePreview</name>
    <message>
        <source>Colour them in the &amp;view</source>
        <translation>在视图中着色(&amp;V)</translation>
    </message>
    <message>
        <source>The view shows those that are there on the timeline&apos;s date</source>
        <translation>视图显示在时间轴当前日期存在的构件</translation>
    </message>
    <message>
        <source>It links nothing: %1.</source>
        <translation>未关联任何内容：%1。</translation>
    </message>
    <message>
        <source>It links %1 to %2.</source>
        <translation>将 %1关联到 %2。</translation>
    </message>
    <message>
        <source>%1 It gives more than one task to %2; another key may tell the tasks apart.</source>
        <translation>%1有 %2对应多个任务；增加一个条件也许能加以区分。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>例如</translation>
    </message>
</context>
<context>
    <name>gantry::SceneCommands</name>
    <message>
        <source>Drop to the S&amp;urface Below</source>
        <translation>落到下方表面(&amp;U)</translation>
    </message>
    <message>
        <source>Move the &amp;Whole Model</source>
        <translation>移动整个模型(&amp;W)</translation>
    </message>
    <message>
        <source>Move all of the model that the selection is in</source>
        <translation>移动所选构件所在的整个模型</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Arra&amp;y…</source>
        <translation>阵列(&amp;Y)…</translation>
    </message>
    <message>
        <source>Copy the selection into a row, a grid or a circle</source>
        <translation>将所选构件复制为线性、网格或环形阵列</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>成组(&amp;G)…</translation>
    </message>
    <message>
        <source>Ungrou&amp;p</source>
        <translation>解组(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>Reset Co&amp;lour</source>
        <translation>重置颜色(&amp;L)</translation>
    </message>
    <message>
        <source>Resize &amp;Equipment…</source>
        <translation>调整设施尺寸(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Move with Handles</source>
        <translation>用控件移动(&amp;M)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag the selection by its arrows</source>
        <translation>拖动箭头以移动所选构件</translation>
    </message>
    <message>
        <source>&amp;Rotate with Handles</source>
        <translation>用控件旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turn the selection by its rings</source>
        <translation>拖动圆环以旋转所选构件</translation>
    </message>
    <message>
        <source>&amp;Scale with Handles</source>
        <translation>用控件缩放(&amp;S)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Resize the selection by its knobs</source>
        <translation>拖动手柄以缩放所选构件</translation>
    </message>
    <message>
        <source>It rests on the surface below already</source>
        <translation>已位于下方表面上</translation>
    </message>
    <message>
        <source>Dropping the selection</source>
        <translation>正在落下所选构件</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>成组</translation>
    </message>
    <message>
        <source>Puts %1 into a new group of the tree.</source>
        <translation>将 %1 放入模型树中的新组。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Leave empty for a numbered name</source>
        <translation>留空则自动编号命名</translation>
    </message>
</context>
<context>
    <name>gantry::SchedulePage</name>
    <message>
        <source>The master schedule</source>
        <translation>主进度计划</translation>
    </message>
    <message>
        <source>Import a&amp;s</source>
        <translation>导入为(&amp;S)</translation>
    </message>
    <message>
        <source>With any other name it is a further schedule, such as a contractor&apos;s, beside the master</source>
        <translation>使用其他名称则作为主计划之外的另一份计划，如承包商的计划</translation>
    </message>
    <message>
        <source>&amp;Take dates as</source>
        <translation>日期用作(&amp;T)</translation>
    </message>
    <message>
        <source>The current plan</source>
        <translation>当前计划</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Pro&amp;ject</source>
        <translation>项目(&amp;J)</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>&amp;Date order</source>
        <translation>日期顺序(&amp;D)</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Day first: 31/12/2027</source>
        <translation>日在前：31/12/2027</translation>
    </message>
    <message>
        <source>Month first: 12/31/2027</source>
        <translation>月在前：12/31/2027</translation>
    </message>
    <message>
        <source>Check what each column holds. Rows in the table: %1.</source>
        <translation>请核对各列的内容。表格行数：%1。</translation>
    </message>
    <message>
        <source>Tasks with the same ids take these dates as their baseline, and keep their current ones.</source>
        <translation>编号相同的任务将以这些日期为基线，并保留其当前日期。</translation>
    </message>
    <message>
        <source>Refreshes the schedule that came from %1. Tasks are known by their ids, and keep their links.</source>
        <translation>更新来自 %1 的进度计划。任务按编号识别，并保留其关联。</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>工作表(&amp;H)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>gantry::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Import a schedule to play the build</source>
        <translation>导入进度计划即可播放建造过程</translation>
    </message>
</context>
<context>
    <name>gantry::SectionHandles</name>
    <message>
        <source>%1  ·  Shift moves the whole box</source>
        <translation>%1  ·  按住 Shift 移动整个剖切框</translation>
    </message>
</context>
<context>
    <name>gantry::SectionPanel</name>
    <message>
        <source>Cut the plant open with a plane, or select something and put a box round it.</source>
        <translation>用剖切面剖开厂区，或选择构件后在其周围添加剖切框。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Front (south)</source>
        <translation>前侧（南）</translation>
    </message>
    <message>
        <source>Back (north)</source>
        <translation>后侧（北）</translation>
    </message>
    <message>
        <source>Left (west)</source>
        <translation>左侧（西）</translation>
    </message>
    <message>
        <source>Right (east)</source>
        <translation>右侧（东）</translation>
    </message>
    <message>
        <source>At an angle</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>Of the side that is cut away, anticlockwise from east</source>
        <translation>被切除一侧的方向，自正东逆时针起算</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>Of the side that is cut away, up from level</source>
        <translation>被切除一侧的方向，自水平面向上起算</translation>
    </message>
    <message>
        <source>Cuts away</source>
        <translation>切除</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Centre %1</source>
        <translation>中心 %1</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>尺寸 %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Anticlockwise, seen from above</source>
        <translation>俯视逆时针</translation>
    </message>
    <message>
        <source>Plane %1 of %2</source>
        <translation>剖切面 %1 / %2</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>剖切</translation>
    </message>
</context>
<context>
    <name>gantry::SectionTool</name>
    <message>
        <source>Add Section &amp;Plane</source>
        <translation>添加剖切面(&amp;P)</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>剖切面</translation>
    </message>
    <message>
        <source>Cut the plant open with a plane, through the selection if there is one</source>
        <translation>用平面剖开厂区；如有所选构件，则穿过所选构件</translation>
    </message>
    <message>
        <source>Section &amp;Box</source>
        <translation>剖切框(&amp;B)</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>剖切框</translation>
    </message>
    <message>
        <source>Cut away all but a box, round the selection if there is one</source>
        <translation>只保留框内部分；如有所选构件，则框住所选构件</translation>
    </message>
    <message>
        <source>Fit Section to &amp;Selection</source>
        <translation>剖切适应所选构件(&amp;S)</translation>
    </message>
    <message>
        <source>Put the box round the selection, or the plane through its middle</source>
        <translation>使剖切框框住所选构件，或使剖切面穿过其中心</translation>
    </message>
    <message>
        <source>Align to a &amp;Face</source>
        <translation>与面对齐(&amp;F)</translation>
    </message>
    <message>
        <source>Lay the plane on a face that you click, or turn the box to it</source>
        <translation>使剖切面贴合单击的面，或使剖切框转向该面</translation>
    </message>
    <message>
        <source>F&amp;lip Plane</source>
        <translation>翻转剖切面(&amp;L)</translation>
    </message>
    <message>
        <source>Keep the other side of the plane</source>
        <translation>保留剖切面的另一侧</translation>
    </message>
    <message>
        <source>&amp;Delete Plane</source>
        <translation>删除剖切面(&amp;D)</translation>
    </message>
    <message>
        <source>Show &amp;Handles</source>
        <translation>显示手柄(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>取消剖切(&amp;R)</translation>
    </message>
    <message>
        <source>Remove every plane, or the box</source>
        <translation>移除所有剖切面或剖切框</translation>
    </message>
    <message>
        <source>S&amp;ection</source>
        <translation>剖切(&amp;E)</translation>
    </message>
    <message>
        <source>Click a wall to turn the box to it.</source>
        <translation>单击墙面，使剖切框与其对齐。</translation>
    </message>
    <message>
        <source>Click a face to cut along it.</source>
        <translation>单击一个面，沿该面剖切。</translation>
    </message>
    <message>
        <source>That face is level. Click a wall to turn the box to it.</source>
        <translation>该面是水平面。请单击墙面，使剖切框与其对齐。</translation>
    </message>
</context>
<context>
    <name>gantry::SetList</name>
    <message>
        <source>A fixed set</source>
        <translation>固定集合</translation>
    </message>
    <message>
        <source>No sets yet. Select objects and save them as a set, or save a search, which follows the model as it changes.</source>
        <translation>尚无集合。可选择构件并保存为集合，或保存一个随模型变化而更新的搜索。</translation>
    </message>
    <message>
        <source>&amp;Add the Selection</source>
        <translation>添加所选构件(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove the Selection</source>
        <translation>移除所选构件(&amp;R)</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>重命名(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Make It &amp;Fixed</source>
        <translation>转为固定集合(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>gantry::ShotForm</name>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>与窗口相同</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Highlight the selection</source>
        <translation>高亮所选构件(&amp;H)</translation>
    </message>
    <message>
        <source>%1 × %2, %3</source>
        <translation>%1 × %2，%3</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>其他尺寸</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>周次</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Sho&amp;w</source>
        <translation>显示(&amp;W)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>The project’s</source>
        <translation>项目标志</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>&amp;Logo</source>
        <translation>标志(&amp;L)</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
</context>
<context>
    <name>gantry::SnapTool</name>
    <message>
        <source>Click a corner, edge or face of the selection.</source>
        <translation>单击所选构件的角点、边或面。</translation>
    </message>
    <message>
        <source>Click where that point is to go.</source>
        <translation>单击该点要到达的位置。</translation>
    </message>
</context>
<context>
    <name>gantry::StartPage</name>
    <message>
        <source>Gantry</source>
        <translation>Gantry</translation>
    </message>
    <message>
        <source>Build the plant on screen first.</source>
        <translation>先在屏幕上把厂建一遍。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open the demo plant</source>
        <translation>打开示例厂区</translation>
    </message>
    <message>
        <source>Watch a nuclear unit being built</source>
        <translation>观看一台核电机组的建造过程</translation>
    </message>
    <message>
        <source>Import a model and a schedule</source>
        <translation>导入模型和进度计划</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>An empty project file</source>
        <translation>空的项目文件</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>A .gantry file</source>
        <translation>.gantry 文件</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>连接到服务器</translation>
    </message>
    <message>
        <source>A team&apos;s project on PostgreSQL</source>
        <translation>PostgreSQL 上的团队项目</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>您打开过的项目会列在这里。</translation>
    </message>
    <message>
        <source>IFC, 3DS, P6 and more; or drop them here</source>
        <translation>IFC、3DS、P6 等；也可拖放到此处</translation>
    </message>
</context>
<context>
    <name>gantry::StatusLine</name>
    <message>
        <source>Drag to orbit  ·  right-drag to pan  ·  wheel to zoom  ·  double-click a floor to walk</source>
        <translation>拖动环绕  ·  右键拖动平移  ·  滚轮缩放  ·  双击楼面开始行走</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1</translation>
    </message>
</context>
<context>
    <name>gantry::TaskChooser</name>
    <message>
        <source>Search by ID or name</source>
        <translation>按编号或名称搜索</translation>
    </message>
</context>
<context>
    <name>gantry::TaskCommands</name>
    <message>
        <source>&amp;Add Task…</source>
        <translation>添加任务(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a task beside the picked one</source>
        <translation>在选中任务旁添加任务</translation>
    </message>
    <message>
        <source>Add &amp;Sub-task…</source>
        <translation>添加子任务(&amp;S)…</translation>
    </message>
    <message>
        <source>Add a sub-task, which moves with the picked task</source>
        <translation>添加随选中任务一起移动的子任务</translation>
    </message>
    <message>
        <source>&amp;Edit Task…</source>
        <translation>编辑任务(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit the picked task and its predecessors</source>
        <translation>编辑选中任务及其紧前任务</translation>
    </message>
    <message>
        <source>&amp;Delete Task…</source>
        <translation>删除任务(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Find Task…</source>
        <translation>查找任务(&amp;F)…</translation>
    </message>
    <message>
        <source>Find Task</source>
        <translation>查找任务</translation>
    </message>
    <message>
        <source>Go to It</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>&amp;What If This Slips…</source>
        <translation>延误模拟(&amp;W)…</translation>
    </message>
    <message>
        <source>What if this slips? See what moves, and which findings come and go</source>
        <translation>模拟此任务延误：查看哪些任务移动，哪些问题出现或消除</translation>
    </message>
    <message>
        <source>What If This Slips?</source>
        <translation>延误模拟</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>&amp;Reschedule…</source>
        <translation>重排进度(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Push Successors</source>
        <translation>顺延紧后任务(&amp;P)</translation>
    </message>
    <message>
        <source>A task that moves later pushes those that wait for it</source>
        <translation>任务推迟时顺延其紧后任务</translation>
    </message>
    <message>
        <source>Play by &amp;Baseline Dates</source>
        <translation>按基线日期播放(&amp;B)</translation>
    </message>
    <message>
        <source>Colour Late and Earl&amp;y Work</source>
        <translation>为滞后和提前的工作着色(&amp;Y)</translation>
    </message>
    <message>
        <source>That changed nothing</source>
        <translation>未产生任何更改</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>Saving the change</source>
        <translation>正在保存更改</translation>
    </message>
    <message>
        <source>Finding what goes with the task</source>
        <translation>正在查找将随任务删除的内容</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>That takes with it %1 under it.</source>
        <translation>其下的 %1将一并删除。</translation>
    </message>
    <message>
        <source>It unlinks %1.</source>
        <translation>将取消 %1的关联。</translation>
    </message>
    <message>
        <source>Its routes go too.</source>
        <translation>其吊运路径也将删除。</translation>
    </message>
    <message>
        <source>The next import brings it back, unless it has left the schedule&apos;s file.</source>
        <translation>若它仍在进度计划文件中，下次导入时会恢复。</translation>
    </message>
    <message>
        <source>Delete Task</source>
        <translation>删除任务</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Reschedule</source>
        <translation>重排进度</translation>
    </message>
    <message>
        <source>Moves tasks throughout the schedule. Actual dates stay as they are.</source>
        <translation>调整整个进度计划中的任务。实际日期保持不变。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>Later, until every dependency is kept</source>
        <translation>向后，直至满足全部逻辑关系</translation>
    </message>
    <message>
        <source>Later or earlier, to as early as dependencies allow</source>
        <translation>向前或向后，至逻辑关系允许的最早时间</translation>
    </message>
    <message>
        <source>Back to the dates that were imported</source>
        <translation>恢复为导入时的日期</translation>
    </message>
    <message>
        <source>Working out what would move…</source>
        <translation>正在计算将移动的任务…</translation>
    </message>
    <message>
        <source>Which task?</source>
        <translation>哪个任务？</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>Choose a task.</source>
        <translation>请选择任务。</translation>
    </message>
</context>
<context>
    <name>gantry::TaskFilterBar</name>
    <message>
        <source>By Activity C&amp;ode</source>
        <translation>按作业分类码(&amp;O)</translation>
    </message>
    <message>
        <source>Search tasks</source>
        <translation>搜索任务</translation>
    </message>
    <message>
        <source>Words from an ID, a name or a code, or a filter such as Area=North and name=Pour*</source>
        <translation>编号、名称或分类码中的关键词，或筛选条件，如 Area=North and name=Pour*</translation>
    </message>
    <message>
        <source>Code…</source>
        <translation>分类码…</translation>
    </message>
    <message>
        <source>List only the tasks with an activity code</source>
        <translation>仅列出具有某作业分类码的任务</translation>
    </message>
    <message>
        <source>&amp;Search Tasks</source>
        <translation>搜索任务(&amp;S)</translation>
    </message>
    <message>
        <source>Only &amp;Active Tasks</source>
        <translation>仅进行中的任务(&amp;A)</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>List only the tasks that are under way on the date shown</source>
        <translation>仅列出在当前日期进行中的任务</translation>
    </message>
    <message>
        <source>Only &amp;Late Tasks</source>
        <translation>仅滞后的任务(&amp;L)</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>List only the tasks that finish after their baseline, or were overdue at the data date</source>
        <translation>仅列出晚于基线完成或在数据日期已逾期的任务</translation>
    </message>
    <message>
        <source>Only &amp;Critical Tasks</source>
        <translation>仅关键任务(&amp;C)</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>关键</translation>
    </message>
    <message>
        <source>List only the unfinished tasks that have no float</source>
        <translation>仅列出没有浮时的未完成任务</translation>
    </message>
    <message>
        <source>Only &amp;Unlinked Tasks</source>
        <translation>仅未关联的任务(&amp;U)</translation>
    </message>
    <message>
        <source>Unlinked</source>
        <translation>未关联</translation>
    </message>
    <message>
        <source>List only the tasks that have no objects</source>
        <translation>仅列出没有构件的任务</translation>
    </message>
    <message>
        <source>Only &amp;Milestones</source>
        <translation>仅里程碑(&amp;M)</translation>
    </message>
    <message>
        <source>All &amp;Tasks</source>
        <translation>全部任务(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>筛选任务(&amp;L)</translation>
    </message>
    <message>
        <source>The schedule has no activity codes</source>
        <translation>进度计划中没有作业分类码</translation>
    </message>
</context>
<context>
    <name>gantry::TaskForm</name>
    <message>
        <source>Adds a local task, which imports leave alone.</source>
        <translation>添加本地任务，导入不会改动它。</translation>
    </message>
    <message>
        <source>Adds a local task under %1. Imports keep it, and it moves with that task.</source>
        <translation>在 %1 下添加本地任务。导入时会保留，并随该任务移动。</translation>
    </message>
    <message>
        <source>This is a summary, so its dates are those of its tasks.</source>
        <translation>这是摘要任务，其日期由下级任务决定。</translation>
    </message>
    <message>
        <source>This task is local, so imports leave it alone.</source>
        <translation>这是本地任务，导入不会改动它。</translation>
    </message>
    <message>
        <source>This task was imported. Changes here do not reach the schedule&apos;s own file.</source>
        <translation>此任务来自导入。这里的修改不会写回进度计划文件。</translation>
    </message>
    <message>
        <source>Edit Task</source>
        <translation>编辑任务</translation>
    </message>
    <message>
        <source>Add Task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>The next free one</source>
        <translation>下一个可用编号</translation>
    </message>
    <message>
        <source>Monday to Friday</source>
        <translation>周一至周五</translation>
    </message>
    <message>
        <source>&amp;ID</source>
        <translation>编号(&amp;I)</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>完成率(&amp;O)</translation>
    </message>
    <message>
        <source>A&amp;fter</source>
        <translation>紧前任务(&amp;F)</translation>
    </message>
    <message>
        <source>Push tasks later where that keeps a dependenc&amp;y</source>
        <translation>为满足逻辑关系而顺延任务(&amp;Y)</translation>
    </message>
    <message>
        <source>Working time, such as 2w, 3d or 4h. 0 makes a milestone.</source>
        <translation>工作时间，如 2w、3d 或 4h。0 表示里程碑。</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Finis&amp;h</source>
        <translation>完成(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Duration</source>
        <translation>工期(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Calendar</source>
        <translation>日历(&amp;C)</translation>
    </message>
    <message>
        <source>It did start then</source>
        <translation>已于此时开始</translation>
    </message>
    <message>
        <source>It did finish then</source>
        <translation>已于此时完成</translation>
    </message>
    <message>
        <source>&amp;Actual</source>
        <translation>实际(&amp;A)</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>整体出现</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>自下而上</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>自上而下</translation>
    </message>
    <message>
        <source>Along +X</source>
        <translation>沿 +X</translation>
    </message>
    <message>
        <source>Along −X</source>
        <translation>沿 −X</translation>
    </message>
    <message>
        <source>Along +Y</source>
        <translation>沿 +Y</translation>
    </message>
    <message>
        <source>Along −Y</source>
        <translation>沿 −Y</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>类型(&amp;T)</translation>
    </message>
    <message>
        <source>Dra&amp;wn</source>
        <translation>生长方式(&amp;W)</translation>
    </message>
    <message>
        <source>A duration cannot be negative.</source>
        <translation>工期不能为负。</translation>
    </message>
</context>
<context>
    <name>gantry::TaskMenus</name>
    <message>
        <source>Link Selection as %1</source>
        <translation>将所选构件关联为“%1”</translation>
    </message>
    <message>
        <source>&amp;Go to Its Date</source>
        <translation>转到其日期(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Show Its Objects</source>
        <translation>显示其构件(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Zoom to Its Dates</source>
        <translation>缩放到其日期(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Unlink Selection</source>
        <translation>取消所选构件的关联(&amp;U)</translation>
    </message>
</context>
<context>
    <name>gantry::TaskPanel</name>
    <message>
        <source>Laying out the schedule…</source>
        <translation>正在排布进度计划…</translation>
    </message>
    <message>
        <source>No schedule yet. Import one from Primavera, Project or a spreadsheet, or add tasks here.</source>
        <translation>尚无进度计划。可从 Primavera、Project 或电子表格导入，或在此添加任务。</translation>
    </message>
    <message>
        <source>No task meets these conditions.</source>
        <translation>没有符合这些条件的任务。</translation>
    </message>
</context>
<context>
    <name>gantry::TeamCommands</name>
    <message>
        <source>&amp;History…</source>
        <translation>历史(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Users…</source>
        <translation>用户(&amp;U)…</translation>
    </message>
    <message>
        <source>Copy to a &amp;File…</source>
        <translation>复制到文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy to a &amp;Server…</source>
        <translation>复制到服务器(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>校验(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Compact…</source>
        <translation>压缩(&amp;C)…</translation>
    </message>
    <message>
        <source>%1 %2.gantry</source>
        <translation>%1 %2.gantry</translation>
    </message>
    <message>
        <source>Copy to a File</source>
        <translation>复制到文件</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>正在复制项目</translation>
    </message>
    <message>
        <source>Copied to %1. You are still working in the original.</source>
        <translation>已复制到 %1。您仍在原项目中工作。</translation>
    </message>
    <message>
        <source>Verifying the project</source>
        <translation>正在校验项目</translation>
    </message>
    <message>
        <source>The project is sound</source>
        <translation>项目完好</translation>
    </message>
    <message>
        <source>The project is not sound:

%1</source>
        <translation>项目存在问题：

%1</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Removes the meshes that no object uses, and gives the room back. Most of the room is usually in the history.</source>
        <translation>移除没有构件使用的网格并释放空间。大部分空间通常由历史占用。</translation>
    </message>
    <message>
        <source>&amp;Remove history before</source>
        <translation>清除此版本之前的历史(&amp;R)</translation>
    </message>
    <message>
        <source>A revision&apos;s number or name. Empty keeps it all</source>
        <translation>版本号或名称。留空则全部保留</translation>
    </message>
    <message>
        <source>Earlier states cannot be restored afterwards. Copy the project first if you may need them.</source>
        <translation>之后将无法恢复更早的状态。如有可能用到，请先复制项目。</translation>
    </message>
    <message>
        <source>Compacting the project</source>
        <translation>正在压缩项目</translation>
    </message>
    <message>
        <source>Compacted. Unused records removed: %1. Rows of history removed: %2.</source>
        <translation>压缩完成。移除未使用的记录 %1 条，历史记录 %2 行。</translation>
    </message>
</context>
<context>
    <name>gantry::TimelineBar</name>
    <message>
        <source>The date shown</source>
        <translation>当前日期</translation>
    </message>
    <message>
        <source>How far one second of playing goes, and one step</source>
        <translation>播放一秒或前进一步所经过的时间</translation>
    </message>
    <message>
        <source>1 minute/s</source>
        <translation>1 分钟/秒</translation>
    </message>
    <message>
        <source>10 minutes/s</source>
        <translation>10 分钟/秒</translation>
    </message>
    <message>
        <source>1 hour/s</source>
        <translation>1 小时/秒</translation>
    </message>
    <message>
        <source>1 day/s</source>
        <translation>1 天/秒</translation>
    </message>
    <message>
        <source>1 week/s</source>
        <translation>1 周/秒</translation>
    </message>
    <message>
        <source>1 month/s</source>
        <translation>1 个月/秒</translation>
    </message>
    <message>
        <source>3 months/s</source>
        <translation>3 个月/秒</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>转到开始(&amp;S)</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>转到结束(&amp;E)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Pause at F&amp;indings</source>
        <translation>在问题处暂停(&amp;I)</translation>
    </message>
    <message>
        <source>While playing, pause at each open finding and show it</source>
        <translation>播放时在每个未关闭的问题处暂停并显示</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
</context>
<context>
    <name>gantry::TransformForm</name>
    <message>
        <source>Places the whole model “%1”.</source>
        <translation>放置整个模型“%1”。</translation>
    </message>
    <message>
        <source>Changes %1.</source>
        <translation>更改 %1。</translation>
    </message>
    <message>
        <source>Move, Rotate or Scale</source>
        <translation>移动、旋转或缩放</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>By this many metres</source>
        <translation>按以下距离（米）</translation>
    </message>
    <message>
        <source>The middle of its underside to</source>
        <translation>将底面中心移至</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>A&amp;xis</source>
        <translation>轴(&amp;X)</translation>
    </message>
    <message>
        <source>Z, anticlockwise from above</source>
        <translation>Z，俯视逆时针</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Another direction</source>
        <translation>其他方向</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>缩放(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep the proportions</source>
        <translation>保持比例(&amp;K)</translation>
    </message>
    <message>
        <source>A&amp;bout</source>
        <translation>基点(&amp;B)</translation>
    </message>
    <message>
        <source>Its own middle</source>
        <translation>自身中心</translation>
    </message>
    <message>
        <source>A point</source>
        <translation>指定点</translation>
    </message>
    <message>
        <source>Use the object&apos;s &amp;own axes</source>
        <translation>使用构件自身的坐标轴(&amp;O)</translation>
    </message>
</context>
<context>
    <name>gantry::TransformSession</name>
    <message>
        <source>A whole model can only be moved, and rotated about the vertical.</source>
        <translation>整个模型只能移动，或绕竖直轴旋转。</translation>
    </message>
</context>
<context>
    <name>gantry::TreePanel</name>
    <message>
        <source>Search objects</source>
        <translation>搜索构件</translation>
    </message>
    <message>
        <source>Words from names, groups and properties, a pattern such as Wall*, or a filter such as model=site and level&gt;2</source>
        <translation>名称、组或属性中的关键词，Wall* 之类的模式，或筛选条件，如 model=site and level&gt;2</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select all that was found (Enter)</source>
        <translation>选择全部搜索结果（Enter）</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save this search as a set</source>
        <translation>将此搜索保存为集合</translation>
    </message>
    <message>
        <source>No models yet.</source>
        <translation>尚无模型。</translation>
    </message>
    <message>
        <source>No object matches. Try fewer or shorter words.</source>
        <translation>没有匹配的构件。请减少或缩短关键词。</translation>
    </message>
</context>
<context>
    <name>gantry::TypedTable</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
</context>
<context>
    <name>gantry::UsersDialog</name>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>查看者</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>计划员</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录名</translation>
    </message>
    <message>
        <source>Login to add</source>
        <translation>要添加的登录名</translation>
    </message>
    <message>
        <source>A login that the server has</source>
        <translation>服务器上已有的登录名</translation>
    </message>
    <message>
        <source>A viewer reads and exports. A planner also changes schedules, links, routes and findings. An admin also changes models, the scene and users.</source>
        <translation>查看者可读取和导出。计划员还可更改进度计划、关联、吊运路径和问题。管理员还可更改模型、场景和用户。</translation>
    </message>
    <message>
        <source>Logins and passwords are the server&apos;s. Its administrator makes them with createuser.</source>
        <translation>登录名和密码由服务器管理，其管理员可用 createuser 创建。</translation>
    </message>
</context>
<context>
    <name>gantry::VectorField</name>
    <message>
        <source>X, east</source>
        <translation>X，东</translation>
    </message>
    <message>
        <source>Y, north</source>
        <translation>Y，北</translation>
    </message>
    <message>
        <source>Z, up</source>
        <translation>Z，上</translation>
    </message>
</context>
<context>
    <name>gantry::VideoForm</name>
    <message>
        <source>Export Video</source>
        <translation>导出视频</translation>
    </message>
    <message>
        <source>Films the plant as it is built, for slides or the web.</source>
        <translation>将厂区建造过程制成视频，用于幻灯片或网页。</translation>
    </message>
    <message>
        <source>Stands still</source>
        <translation>固定不动</translation>
    </message>
    <message>
        <source>Orbits a quarter turn</source>
        <translation>环绕四分之一圈</translation>
    </message>
    <message>
        <source>Orbits a whole turn</source>
        <translation>环绕一整圈</translation>
    </message>
    <message>
        <source>Follows “%1”</source>
        <translation>沿“%1”</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>相机(&amp;C)</translation>
    </message>
    <message>
        <source>Last date</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Follow the &amp;path’s dates</source>
        <translation>使用路径的日期(&amp;P)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>L&amp;ength</source>
        <translation>时长(&amp;E)</translation>
    </message>
    <message>
        <source>frames a second</source>
        <translation>帧/秒</translation>
    </message>
    <message>
        <source>MP4, for PowerPoint and browsers</source>
        <translation>MP4，用于 PowerPoint 和浏览器</translation>
    </message>
    <message>
        <source>GIF, for a short loop</source>
        <translation>GIF，用于短循环动画</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>for a slide</source>
        <translation>用于幻灯片</translation>
    </message>
    <message>
        <source>for a full screen</source>
        <translation>用于全屏</translation>
    </message>
    <message>
        <source>for a large screen</source>
        <translation>用于大屏幕</translation>
    </message>
    <message>
        <source>for a message or a web page</source>
        <translation>用于消息或网页</translation>
    </message>
    <message>
        <source>Play the preview</source>
        <translation>播放预览</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>第 %1 帧，共 %2 帧</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>MP4 videos (*.mp4)</source>
        <translation>MP4 视频 (*.mp4)</translation>
    </message>
    <message>
        <source>Making the video</source>
        <translation>正在生成视频</translation>
    </message>
    <message>
        <source>Players need an MP4’s sides to be even, so it is %1 × %2.</source>
        <translation>播放器要求 MP4 的宽和高为偶数，因此尺寸为 %1 × %2。</translation>
    </message>
</context>
<context>
    <name>gantry::ViewCube</name>
    <message>
        <source>View cube</source>
        <translation>视图立方体</translation>
    </message>
    <message>
        <source>Click a face, an edge, a corner or a compass point to look from there, or drag to orbit</source>
        <translation>单击面、边、角点或方位以从该方向观察，拖动可环绕</translation>
    </message>
    <message>
        <source>TOP</source>
        <translation>上</translation>
    </message>
    <message>
        <source>BOTTOM</source>
        <translation>下</translation>
    </message>
    <message>
        <source>FRONT</source>
        <translation>前</translation>
    </message>
    <message>
        <source>BACK</source>
        <translation>后</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>左</translation>
    </message>
    <message>
        <source>RIGHT</source>
        <translation>右</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>北</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>东</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>南</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>西</translation>
    </message>
</context>
<context>
    <name>gantry::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>Done (Esc)</source>
        <translation>完成 (Esc)</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this display does not offer.
Update the graphics driver, or install Mesa. The other panels work without it.</source>
        <translation>三维视图需要 OpenGL 3.3，但当前显示设备不支持。
请更新显卡驱动或安装 Mesa。其他面板仍可使用。</translation>
    </message>
    <message>
        <source>Drop a 3DS model and a CSV schedule here, or choose them.</source>
        <translation>将 3DS 模型和 CSV 进度计划拖放到此处，或选择文件。</translation>
    </message>
    <message>
        <source>Double-click a floor to go there</source>
        <translation>双击楼面即可前往</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>环绕(&amp;O)</translation>
    </message>
    <message>
        <source>Drag to orbit, right-drag to pan, roll the wheel to zoom</source>
        <translation>拖动环绕，右键拖动平移，滚轮缩放</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>行走(&amp;W)</translation>
    </message>
    <message>
        <source>Walk through what stands on this date</source>
        <translation>在当前日期的现场中行走</translation>
    </message>
    <message>
        <source>F&amp;ly</source>
        <translation>飞行(&amp;L)</translation>
    </message>
    <message>
        <source>Fly through what stands on this date</source>
        <translation>在当前日期的现场中飞行</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>缩放至全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Selection</source>
        <translation>缩放至所选构件(&amp;F)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Drag rightward for what is wholly inside, leftward for all that is touched. Ctrl adds and Shift takes away.</source>
        <translation>向右拖动选择完全在框内的构件，向左拖动选择所有触及的构件。Ctrl 加选，Shift 减选。</translation>
    </message>
    <message>
        <source>Select by &amp;Box</source>
        <translation>框选(&amp;B)</translation>
    </message>
    <message>
        <source>Select by dragging a box. Ctrl+drag does so at any time</source>
        <translation>拖动方框进行选择。也可随时按住 Ctrl 拖动</translation>
    </message>
    <message>
        <source>Or&amp;thographic</source>
        <translation>正交(&amp;T)</translation>
    </message>
    <message>
        <source>Draw without perspective, as in a plan or an elevation</source>
        <translation>不带透视，如同平面图或立面图</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主视图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>俯视(&amp;T)</translation>
    </message>
    <message>
        <source>Botto&amp;m</source>
        <translation>仰视(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Front (South)</source>
        <translation>前视（南）(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back (North)</source>
        <translation>后视（北）(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Left (West)</source>
        <translation>左视（西）(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right (East)</source>
        <translation>右视（东）(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Standard Views</source>
        <translation>标准视图(&amp;S)</translation>
    </message>
</context>
<context>
    <name>gantry::ViewportDrag</name>
    <message>
        <source>Drag the selection onto a task to link it, or onto a set</source>
        <translation>将所选构件拖到任务上以关联，或拖到集合上</translation>
    </message>
</context>
<context>
    <name>gantry::ViewsPanel</name>
    <message>
        <source>Views</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>保存的视点</translation>
    </message>
    <message>
        <source>A saved view brings back the camera, the date, and what is hidden, cut and coloured.</source>
        <translation>视点可恢复相机、日期以及隐藏、剖切和着色状态。</translation>
    </message>
    <message>
        <source>Save &amp;View…</source>
        <translation>保存视点(&amp;V)…</translation>
    </message>
    <message>
        <source>Save View</source>
        <translation>保存视点</translation>
    </message>
    <message>
        <source>Keep the camera, the date, and what is hidden, cut and coloured</source>
        <translation>保存相机、日期以及隐藏、剖切和着色状态</translation>
    </message>
    <message>
        <source>&amp;Rename View…</source>
        <translation>重命名视点(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Update View</source>
        <translation>更新视点(&amp;U)</translation>
    </message>
    <message>
        <source>Replace the chosen view with what is shown now</source>
        <translation>用当前显示内容替换所选视点</translation>
    </message>
    <message>
        <source>&amp;Delete View</source>
        <translation>删除视点(&amp;D)</translation>
    </message>
    <message>
        <source>The view keeps the camera, and what is hidden, cut and coloured.</source>
        <translation>视点将保存相机以及隐藏、剖切和着色状态。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Go back to %1 with it</source>
        <translation>同时回到 %1</translation>
    </message>
    <message>
        <source>There is a view of that name. Choose another, or update that one in the Views panel.</source>
        <translation>已有同名视点。请换一个名称，或在“视点”面板中更新该视点。</translation>
    </message>
    <message>
        <source>Rename View</source>
        <translation>重命名视点</translation>
    </message>
    <message>
        <source>Give the view another name.</source>
        <translation>为视点输入新名称。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>gantry::VisibilityCommands</name>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>取消剖切</translation>
    </message>
    <message>
        <source>&amp;Hide or Unhide</source>
        <translation>隐藏或取消隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Hide the selection or, if it is hidden, show it</source>
        <translation>隐藏所选构件；如已隐藏，则重新显示</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>隔离(&amp;I)</translation>
    </message>
    <message>
        <source>Hide all but the selection</source>
        <translation>隐藏所选构件以外的所有构件</translation>
    </message>
    <message>
        <source>&amp;Ghost the Rest</source>
        <translation>虚化其余构件(&amp;G)</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>虚化</translation>
    </message>
    <message>
        <source>Fade all but the selection</source>
        <translation>虚化所选构件以外的所有构件</translation>
    </message>
    <message>
        <source>Show all that is hidden or ghosted</source>
        <translation>显示所有被隐藏或虚化的构件</translation>
    </message>
    <message>
        <source>%1 isolated</source>
        <translation>已隔离 %1 个</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>已隐藏 %1 个</translation>
    </message>
    <message>
        <source>Cut open</source>
        <translation>已剖切</translation>
    </message>
</context>
<context>
    <name>gantry::WaySession</name>
    <message>
        <source>Finding the way… %1%</source>
        <translation>正在查找路线… %1%</translation>
    </message>
    <message>
        <source>The shortest way is %1 m long, and takes about %2 s.</source>
        <translation>最短路线长 %1 m，约需 %2 s。</translation>
    </message>
    <message>
        <source>There is no way on foot on this date.</source>
        <translation>该日期没有步行路线。</translation>
    </message>
    <message>
        <source>The search gave up, so there may yet be a way.</source>
        <translation>搜索已中止，仍可能存在路线。</translation>
    </message>
    <message>
        <source>The start is off the floor on this date.</source>
        <translation>该日期起点不在地面上。</translation>
    </message>
    <message>
        <source>The end is off the floor on this date.</source>
        <translation>该日期终点不在地面上。</translation>
    </message>
    <message>
        <source>The start is inside %1.</source>
        <translation>起点位于 %1 内部。</translation>
    </message>
    <message>
        <source>The end is inside %1.</source>
        <translation>终点位于 %1 内部。</translation>
    </message>
    <message>
        <source>There is no room to stand at the start, because of %1.</source>
        <translation>受 %1 影响，起点处没有站立空间。</translation>
    </message>
    <message>
        <source>There is no room to stand at the end, because of %1.</source>
        <translation>受 %1 影响，终点处没有站立空间。</translation>
    </message>
</context>
<context>
    <name>gantry::WhatIfDialog</name>
    <message>
        <source>&amp;Push its successors</source>
        <translation>顺延其紧后任务(&amp;P)</translation>
    </message>
    <message>
        <source>What If This Slips?</source>
        <translation>延误模拟</translation>
    </message>
    <message>
        <source>&amp;Commit the Slip</source>
        <translation>提交延误(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Slips by</source>
        <translation>推迟</translation>
    </message>
    <message>
        <source>Takes longer by</source>
        <translation>工期延长</translation>
    </message>
    <message>
        <source>A negative number brings it forward</source>
        <translation>负数表示提前</translation>
    </message>
    <message>
        <source>working hours</source>
        <translation>工时</translation>
    </message>
    <message>
        <source>working days</source>
        <translation>工作日</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>周</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>By</source>
        <translation>变动</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Dates (%1)</source>
        <translation>日期（%1）</translation>
    </message>
    <message>
        <source>no findings</source>
        <translation>0 个问题</translation>
    </message>
    <message>
        <source>1 finding</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>It adds %1 and clears %2.</source>
        <translation>新增 %1，消除 %2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>0 个</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>消除</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>gantry::WindowCommands</name>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>As the D&amp;esktop</source>
        <translation>跟随桌面(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
</TS>
