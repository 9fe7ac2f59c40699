#include "files.h"

#include "screening.h"

#include <dlfcn.h>
#include <pxr/base/tf/fileUtils.h>

namespace {

std::atomic<kish::Files*> current_files;
std::atomic<bool> reading_schemas; // OpenUSD's own files, before any stage is opened

} // namespace

// kish-usd.json names it.
class KishResolver final : public pxr::ArResolver {
    using Path = pxr::ArResolvedPath;
    using string = std::string;

    string _CreateIdentifier(const string& path, const Path& anchor) const override {
        const kish::Files* files = current_files;
        if (!files || !anchor || pxr::TfStringStartsWith(path, files->prefix())) return path;
        if (path.find("://") != string::npos) return files->prefix() + path; // for the host to refuse
        string name = pxr::TfStringReplace(path, "\\", "/");
        if (name[0] != '/') name = pxr::TfGetPathName(files->name_of(anchor)) + name;
        return files->prefix() + pxr::TfNormPath(name);
    }

    std::shared_ptr<pxr::ArAsset> _OpenAsset(const Path& path) const override {
        if (reading_schemas) return pxr::ArFilesystemAsset::Open(path);
        kish::Files* files = current_files;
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

static bool install_resolver() {
    Dl_info library;
    dladdr((void*)&install_resolver, &library);
    PlugRegistry::GetInstance().RegisterPlugins(TfGetPathName(TfAbsPath(library.dli_fname)) + "kish-usd.json");
    Ar_DefineResolver<KishResolver, ArResolver>();
    ArSetPreferredResolver("KishResolver");
    reading_schemas = true;
    UsdSchemaRegistry::GetInstance();
    reading_schemas = false;
    return dynamic_cast<KishResolver*>(&ArGetUnderlyingResolver()) != nullptr;
}

static std::shared_ptr<ArAsset> copy_asset(const void* bytes, size_t size) {
    auto copy = std::make_shared<string>((const char*)bytes, size);
    if (TfStringStartsWith(copy->substr(0, 8), "\xEF\xBB\xBF#usda")) copy->erase(0, 3); // OpenUSD takes no mark
    return ArInMemoryAsset::FromBuffer({copy, copy->data()}, copy->size());
}

Files::Files(const UsdHost& host) : host_(host) {
    static const bool installed = install_resolver();
    static size_t load_count;
    if (!installed) {
        throw Failure{KISH_ERROR_UNSUPPORTED, "OpenUSD did not take Kish's asset resolver: kish-usd.json must lie "
                                              "beside the plug-in, and the program must not use OpenUSD itself"};
    }
    prefix_ = "/kish-load-" + std::to_string(load_count++) + "/";
    opened_[host.name] = copy_asset(host.bytes, host.size);
    if (std::optional<Failure> failure = screen(opened_[host.name])) throw Failure(*failure);
    current_files = this;
}

Files::~Files() {
    current_files = nullptr;
}

string Files::name_of(const string& identifier) const {
    return TfStringReplace(identifier, prefix_, "");
}

string Files::uri_of(const string& identifier) const {
    string uri;
    for (char letter : name_of(identifier)) {
        uri += strchr("%?#", letter) ? TfStringPrintf("%%%02X", letter) : string(1, letter);
    }
    return uri;
}

std::shared_ptr<ArAsset> Files::open(const string& identifier) {
    std::lock_guard lock(mutex_);
    struct Reading {
        Files* files;
        string name;
    } reading = {this, name_of(identifier)};
    auto receive = [](void* receiver, kish_result result, const void* bytes, size_t size) {
        const auto& [files, name] = *(Reading*)receiver;
        std::shared_ptr<ArAsset> asset = result ? nullptr : copy_asset(bytes, size);
        std::optional<Failure> failure = result ? Failure{result, (const char*)bytes} : screen(asset);
        files->opened_[name] = failure ? nullptr : asset;
        if (failure) files->failures_[name] = Failure{failure->code, name + ": " + failure->reason};
    };
    if (!opened_.count(reading.name)) host_.read(host_.user, uri_of(identifier).c_str(), receive, &reading);
    return opened_[reading.name];
}

vector<string> Files::opened() {
    std::lock_guard lock(mutex_);
    vector<string> uris;
    for (const auto& [name, asset] : opened_) {
        if (name != host_.name) uris.push_back(uri_of(name));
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
