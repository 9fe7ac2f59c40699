// The plug-in's program. channel.h says how Kish runs it.
#include "census.h"
#include "stage.h"

#include <csignal>
#include <filesystem>
#include <pxr/usd/ar/resolverScopedCache.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace kish {

namespace {

// With no delegate, a fatal error leaves a report among the temporary files.
class Silence final : public TfDiagnosticMgr::Delegate {
    void IssueError(const TfError&) override {
    }
    void IssueFatalError(const TfCallContext&, const string&) override {
        raise(SIGABRT);
    }
    void IssueStatus(const TfStatus&) override {
    }
    void IssueWarning(const TfWarning&) override {
    }
};

// Kish keeps the time.
void confine(rlim_t mebibytes) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit memory = {mebibytes << 20, mebibytes << 20}, no_core = {0, 0};
    setrlimit(RLIMIT_DATA, &memory); // it fails only if the limit is lower already
    setrlimit(RLIMIT_CORE, &no_core);
    std::set_new_handler([] { _Exit(USD_EXIT_MEMORY); });
    vector<int> inherited;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd"))
        inherited.push_back(std::stoi(entry.path().filename()));
    for (int file : inherited) {
        if (file > USD_CHANNEL) close(file);
    }
}

// It ends the program, as taking a stage apart would only keep Kish waiting.
[[noreturn]] void convert(const string& name) {
    TfDiagnosticMgr::GetInstance().AddDelegate(new Silence);
    string bytes = receive_from_host().bytes;
    const bool is_package = TfStringStartsWith(bytes.substr(0, 2), "PK");
    Files files(name, std::move(bytes));
    TfErrorMark errors;
    auto malformed = [&](const string& reason) {
        string line = TfStringReplace(TfStringTrim(Files::name_of(reason)), "\n", " ");
        return Failure{KISH_ERROR_MALFORMED, line};
    };
    Document document;
    try {
        ArResolverScopedCache packages;
        SdfLayerRefPtr layer = SdfLayer::FindOrOpen(Files::PREFIX + name);
        [[maybe_unused]] const SdfLayerRefPtrVector counted = layer ? take_census(layer) : SdfLayerRefPtrVector();
        files.forget_failures();
        UsdStageRefPtr stage = layer ? UsdStage::Open(layer, SdfLayerHandle()) : nullptr;
        if (!errors.IsClean()) throw malformed(errors.begin()->GetCommentary());
        if (!stage && is_package) throw malformed("the package is cut short, or its first file is no USD layer");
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
        files.check();
        for (const string& uri : files.opened()) document.add("files", uri);
        document.send();
        _Exit(EXIT_SUCCESS);
    } catch (const Failure&) {
        files.check(); // a file that could not be read is the cause of what followed
        throw;
    }
}

void report(kish_result code, std::string_view reason) {
    send_to_host(USD_FILE, code, {reason.substr(0, USD_MAX_TEXT)});
}

} // namespace

} // namespace kish

int main(int count, char** words) {
    if (count != 4 || strcmp(words[1], USD_CHANNEL_VERSION) != 0) {
        fputs("This is Kish's USD plug-in, which Kish runs by itself.\n", stderr);
        return USD_EXIT_USAGE;
    }
    try {
        kish::confine(std::stoull(words[2]));
        kish::convert(words[3]);
    } catch (const kish::Failure& failure) {
        kish::report(failure.code, failure.reason);
    } catch (const std::bad_alloc&) {
        _Exit(USD_EXIT_MEMORY);
    } catch (const std::exception& error) {
        kish::report(KISH_ERROR_MALFORMED, error.what());
    }
    _Exit(EXIT_FAILURE);
}
