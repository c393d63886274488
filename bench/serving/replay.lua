-- Sends the requests in a file, in order: on each line a path, then a tab and a JSON body for a POST.
local requests, threads = {}, {}
sent, listed, faults = 0, 0, 0

function setup(thread) table.insert(threads, thread) end

function init(args)
  for line in io.lines(args[1]) do
    local path, body = line:match("^([^\t]+)\t(.+)$")
    local post = body and wrk.format("POST", path, { ["Content-Type"] = "application/json" }, body)
    table.insert(requests, post or wrk.format("GET", line))
  end
  listed = #requests
  -- Reading every reply slows wrk down, so it is done on request only.
  if args[2] ~= "read-replies" then response = nil end
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % listed + 1]
end

function response(status, headers, body)
  if body and body:sub(1, 9) == '{"errors"' then faults = faults + 1 end
end

function done(summary, latency)
  local thread, errors = threads[1], summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout + thread:get("faults")
  io.write(string.format('{"requests":%d,"seconds":%f,"p99":%f,"slowest":%f,"failed":%d,"repeated":%s}\n',
    summary.requests, summary.duration / 1e6, latency:percentile(99) / 1e3, latency.max / 1e3, failed,
    tostring(thread:get("sent") > thread:get("listed"))))
end
