// The plug-in's one entry.
#include "census.h"
#include "stage.h"

#include <pxr/usd/ar/resolverScopedCache.h>

namespace kish {

namespace {

// With no delegate, OpenUSD prints.
class Silence final : public TfDiagnosticMgr::Delegate {
    void IssueError(const TfError&) override {
    }
    void IssueFatalError(const TfCallContext&, const string&) override {
    }
    void IssueStatus(const TfStatus&) override {
    }
    void IssueWarning(const TfWarning&) override {
    }
};

void convert(const UsdHost& host) {
    static std::mutex turn; // OpenUSD has one resolver for the whole process
    static std::once_flag silenced;
    std::lock_guard lock(turn);
    std::call_once(silenced, [] { TfDiagnosticMgr::GetInstance().AddDelegate(new Silence); });

    Files files(host);
    TfErrorMark errors;
    auto malformed = [&](const string& reason) {
        string line = TfStringReplace(TfStringTrim(files.name_of(reason)), "\n", " ");
        return Failure{KISH_ERROR_MALFORMED, line};
    };
    Document document;
    try {
        ArResolverScopedCache packages;
        SdfLayerRefPtr layer = SdfLayer::FindOrOpen(files.prefix() + host.name);
        const SdfLayerRefPtrVector counted = layer ? take_census(layer) : SdfLayerRefPtrVector();
        files.forget_failures();
        UsdStageRefPtr stage = layer ? UsdStage::Open(layer, SdfLayerHandle()) : nullptr;
        if (!errors.IsClean()) throw malformed(errors.begin()->GetCommentary());
        if (!stage && host.size >= 2 && memcmp(host.bytes, "PK", 2) == 0)
            throw malformed("the package is cut short, or its first file is no USD layer");
        if (!stage) throw malformed("it is not a USD file");
        for (const PcpErrorBasePtr& error : stage->GetCompositionErrors()) {
            // An `over` does not say that its prim exists, so the stage is whole without it.
            const auto* absent = dynamic_cast<const PcpErrorInvalidAssetPath*>(error.get());
            UsdPrim prim = stage->GetPrimAtPath(error->rootSite.path);
            if (absent && prim && !prim.IsDefined() && files.excuse_absence(absent->resolvedAssetPath)) {
                document.add("warnings",
                             prim.GetPath().GetString() + " is left out: " + absent->assetPath + " was not found");
                continue;
            }
            Failure failure = malformed(error->ToString());
            PcpErrorType type = error->errorType;
            if (type == PcpErrorType_ArcCycle || type == PcpErrorType_SublayerCycle) failure.code = KISH_ERROR_CYCLE;
            throw Failure(failure);
        }
        convert_stage(stage, document, files);
    } catch (const Failure&) {
        files.check(); // a file that could not be read is the cause of what followed
        throw;
    }
    files.check();
    for (const string& uri : files.opened()) document.add("files", uri);
    document.write(host);
}

} // namespace

} // namespace kish

kish_result kish_usd_convert_1(const UsdHost* host) {
    auto report = [host](kish_result code, const char* reason) {
        snprintf(host->reason, host->reason_size, "%s", reason);
        return code;
    };
    try {
        kish::convert(*host);
        return KISH_OK;
    } catch (const kish::Failure& failure) {
        return report(failure.code, failure.reason.c_str());
    } catch (const std::bad_alloc&) {
        return report(KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return report(KISH_ERROR_MALFORMED, error.what());
    }
}
