#include "files.h"

#include "screening.h"

#include <pxr/base/tf/fileUtils.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

std::atomic<kish::Files*> current_files;
std::atomic<bool> reading_schemas; // OpenUSD's own files, before any stage is opened

} // namespace

class KishResolver final : public pxr::ArResolver {
    using Files = kish::Files;
    using Path = pxr::ArResolvedPath;
    using string = std::string;

    string _CreateIdentifier(const string& path, const Path& anchor) const override {
        if (reading_schemas || !anchor || pxr::TfStringStartsWith(path, Files::PREFIX)) return path;
        if (path.find("://") != string::npos) return Files::PREFIX + path; // for the host to refuse
        string name = pxr::TfStringReplace(path, "\\", "/");
        if (name[0] != '/') name = pxr::TfGetPathName(Files::name_of(anchor)) + name;
        return Files::PREFIX + pxr::TfNormPath(name);
    }

    std::shared_ptr<pxr::ArAsset> _OpenAsset(const Path& path) const override {
        if (reading_schemas) return pxr::ArFilesystemAsset::Open(path);
        Files* files = current_files;
        return files ? files->open(path) : nullptr;
    }

    // Whether a file exists shows when it is opened.
    Path _Resolve(const string& path) const override {
        return reading_schemas && !pxr::TfIsFile(path) ? Path() : Path(path);
    }

    string _CreateIdentifierForNewAsset(const string&, const Path&) const override {
        return {};
    }
    Path _ResolveForNewAsset(const string&) const override {
        return {};
    }
    std::shared_ptr<pxr::ArWritableAsset> _OpenAssetForWrite(const Path&, WriteMode) const override {
        return {};
    }
};

namespace kish {

// OpenUSD takes a resolver only from a file that describes it, so that file is made in memory.
static bool install_resolver() {
    int file = (int)syscall(SYS_memfd_create, "plugInfo.json", 0);
    dprintf(file, R"({"Plugins": [{"Name": "kish", "Type": "resource", "Root": ".",)"
                  R"("Info": {"Types": {"KishResolver": {"bases": ["ArResolver"]}}}}]})");
    PlugRegistry::GetInstance().RegisterPlugins("/proc/self/fd/" + std::to_string(file));
    Ar_DefineResolver<KishResolver, ArResolver>();
    ArSetPreferredResolver("KishResolver");
    reading_schemas = true;
    UsdSchemaRegistry::GetInstance();
    reading_schemas = false;
    return dynamic_cast<KishResolver*>(&ArGetUnderlyingResolver()) != nullptr;
}

static std::shared_ptr<ArAsset> make_asset(string bytes) {
    auto kept = std::make_shared<string>(std::move(bytes));
    if (TfStringStartsWith(kept->substr(0, 8), "\xEF\xBB\xBF#usda")) kept->erase(0, 3); // OpenUSD takes no mark
    return ArInMemoryAsset::FromBuffer({kept, kept->data()}, kept->size());
}

Files::Files(const string& root_name, string root_bytes) : root_name_(root_name) {
    if (!install_resolver()) throw Failure{KISH_ERROR_UNSUPPORTED, "OpenUSD did not take Kish's asset resolver"};
    opened_[root_name] = make_asset(std::move(root_bytes));
    if (std::optional<Failure> failure = screen(opened_[root_name])) throw Failure(*failure);
    current_files = this;
}

Files::~Files() {
    current_files = nullptr;
}

string Files::name_of(const string& identifier) {
    return TfStringReplace(identifier, PREFIX, "");
}

string Files::uri_of(const string& identifier) {
    string uri;
    for (char letter : name_of(identifier)) {
        uri += strchr("%?#", letter) ? TfStringPrintf("%%%02X", letter) : string(1, letter);
    }
    return uri;
}

std::shared_ptr<ArAsset> Files::open(const string& identifier) {
    std::lock_guard lock(mutex_);
    const string name = name_of(identifier);
    if (opened_.count(name)) return opened_[name];
    send_to_host(USD_REQUEST, KISH_OK, {uri_of(identifier).substr(0, USD_MAX_TEXT)});
    auto [result, bytes] = receive_from_host();
    std::optional<Failure> failure;
    if (result) failure = Failure{result, bytes};
    std::shared_ptr<ArAsset> asset = make_asset(std::move(bytes));
    if (!failure) failure = screen(asset);
    if (failure) failures_[name] = Failure{failure->code, name + ": " + failure->reason};
    return opened_[name] = failure ? nullptr : asset;
}

vector<string> Files::opened() {
    std::lock_guard lock(mutex_);
    vector<string> uris;
    for (const auto& [name, asset] : opened_) {
        if (name != root_name_) uris.push_back(uri_of(name));
    }
    return uris;
}

void Files::check() {
    std::lock_guard lock(mutex_);
    if (!failures_.empty()) throw Failure(failures_.begin()->second);
}

void Files::forget_failures() {
    std::lock_guard lock(mutex_);
    for (const auto& [name, failure] : failures_) opened_.erase(name);
    failures_.clear();
}

bool Files::excuse_absence(const string& identifier) {
    std::lock_guard lock(mutex_);
    string name = name_of(identifier);
    auto failure = failures_.find(name);
    if (failure != failures_.end() && failure->second.code == KISH_ERROR_NOT_FOUND) {
        failures_.erase(failure);
        excused_.insert(name);
    }
    return excused_.count(name) != 0;
}

} // namespace kish
