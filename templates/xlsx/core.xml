<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<!-- A fixed date keeps equal results equal byte for byte, and marks the file as zhcount's own. -->
<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" xmlns:dcterms="http://purl.org/dc/terms/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <dcterms:created xsi:type="dcterms:W3CDTF">2000-01-01T00:00:00Z</dcterms:created>
</cp:coreProperties>
