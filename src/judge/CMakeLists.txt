kata_add_module(
  judge_client
  SOURCES client.cpp request.cpp
  USES kata_catalog kata_report)
