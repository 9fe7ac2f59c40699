// Every file that OpenUSD opens comes through the host, which holds it to the load's folder.
#pragma once

#include "document.h"

#include <mutex>

namespace kish {

// A program may make only one.
class Files {
  public:
    // Identifiers are paths from the root layer's folder, behind this.
    static constexpr const char* PREFIX = "/kish-stage/";

    Files(const string& root_name, string root_bytes);
    ~Files();

    static string name_of(const string& identifier);
    static string uri_of(const string& identifier);
    std::shared_ptr<ArAsset> open(const string& identifier);
    // The URIs of all but the root layer that were asked for.
    vector<string> opened();
    // Throws a failure to read, if there was one.
    void check();
    // A file that could not be read is tried again if it is asked for again.
    void forget_failures();
    // If reading it failed because it is not there, that is forgotten, and this is true.
    bool excuse_absence(const string& identifier);

  private:
    string root_name_;
    std::mutex mutex_;
    std::set<string> excused_;
    std::map<string, std::shared_ptr<ArAsset>> opened_;
    std::map<string, Failure> failures_;
};

} // namespace kish
